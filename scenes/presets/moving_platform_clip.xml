<Clip Version="1" Loop="true">
  <!-- Relative keys are offsets from wherever the platform is placed. -->
  <Property Field="Position" Relative="true" Ease="sineInOut">
    <Key Time="0" Value="0 0"/>
    <Key Time="2" Value="4 0"/>
    <Key Time="4" Value="0 0"/>
  </Property>
</Clip>
