<Prefab Version="1">
  <Node Name="Room">
    <Collider2D Size="30 1" Offset="14 0.5"/>
    <Collider2D Size="1 7" Offset="-0.5 -3.5"/>
    <Collider2D Size="1 7" Offset="28.5 -3.5"/>
    <Collider2D Shape="polygon" Points="8 0, 12 -2.309401, 16 -2.309401, 20 0"/>
  </Node>
</Prefab>
