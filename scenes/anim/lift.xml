<Clip Version="1" Loop="true">
  <Property Field="Position.Y" Relative="true" Ease="sineInOut">
    <Key Time="0" Value="0"/>
    <Key Time="1.5" Value="0"/>
    <Key Time="3.5" Value="-3.8"/>
    <Key Time="4.5" Value="-3.8"/>
    <Key Time="6.5" Value="0"/>
  </Property>
</Clip>
