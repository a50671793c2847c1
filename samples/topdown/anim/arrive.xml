<!-- Fades a room in, and its name out. -->
<Clip Version="1">
  <Property Field="Image.Tint.A"><Key Time="0.35" Value="0"/></Property>
  <Property Node="Name" Field="Label.Tint.A">
    <Key Time="2" Value="1"/>
    <Key Time="2.6" Value="0"/>
  </Property>
</Clip>
