<Clip Version="1" Loop="true">
  <Property Field="SpriteRenderer.Offset.Y" Ease="sineInOut">
    <Key Time="0" Value="0"/>
    <Key Time="0.4" Value="-0.15"/>
    <Key Time="0.8" Value="0"/>
  </Property>
</Clip>
