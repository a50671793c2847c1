<Prefab Version="1">
  <Node Name="Theme"><Theme/></Node>
</Prefab>
