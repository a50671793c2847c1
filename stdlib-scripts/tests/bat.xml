<Prefab Version="1">
  <Node Name="Bat" Groups="bats"><Health/></Node>
</Prefab>
