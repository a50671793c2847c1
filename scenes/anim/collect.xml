<Clip Version="1">
  <Sound Time="0" Event="Coin"/>
  <Property Field="Position.Y" Relative="true" Ease="quadOut">
    <Key Time="0.5" Value="-2"/>
  </Property>
  <Property Field="SpriteRenderer.Tint.A">
    <Key Time="0.5" Value="0"/>
  </Property>
  <Call Time="0.5" Method="Destroy"/>
</Clip>
