<Clip Version="1" Length="0.2">
  <Property Node="Wing" Field="Rotation" Ease="quadOut">
    <Key Time="0" Value="-10"/>
    <Key Time="0.2" Value="42.5"/>
  </Property>
  <Sound Time="0.1" Event="Flap"/>
</Clip>
