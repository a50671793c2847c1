<Clip Version="1" Length="0.35">
  <Property Node="Blade" Field="Rotation">
    <Key Time="0.05" Value="0"/>
  </Property>
  <RootMotion>
    <Key Time="0.25" Value="3 0" Ease="quadOut"/>
  </RootMotion>
</Clip>
