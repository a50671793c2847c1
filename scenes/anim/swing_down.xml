<Clip Version="1" Length="0.3">
  <Property Node="Blade" Field="Rotation" Ease="quadOut">
    <Key Time="0" Value="-100"/>
    <Key Time="0.15" Value="45"/>
  </Property>
  <!-- The hit frame. -->
  <Call Time="0.1" Node="Reach" Method="Hitbox2D.Pulse"/>
</Clip>
