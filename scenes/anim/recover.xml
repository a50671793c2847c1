<Clip Version="1">
  <!-- With no key at time 0, it starts from wherever the last attack left the blade. -->
  <Property Node="Blade" Field="Rotation" Ease="sineInOut">
    <Key Time="0.2" Value="-50"/>
  </Property>
</Clip>
