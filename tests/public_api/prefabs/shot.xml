<Prefab Version="1" Migration="1">
  <Node Name="Shot">
    <Ballistic Range="5"/>
  </Node>
</Prefab>
