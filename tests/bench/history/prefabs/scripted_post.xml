<Prefab Version="1">
  <Node Name="Post"><Script Class="Post"/></Node>
</Prefab>
