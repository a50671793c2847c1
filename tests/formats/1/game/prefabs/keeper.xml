<Prefab Version="1" Migration="1">
  <Node Name="Keeper" Tag="Lasting"/>
</Prefab>
