<Clip Version="1" Length="0.3">
  <Property Node="Blade" Field="Rotation" Ease="quadOut">
    <Key Time="0" Value="45"/>
    <Key Time="0.15" Value="-120"/>
  </Property>
  <Call Time="0.05" Node="Reach" Method="Hitbox2D.Pulse"/>
</Clip>
