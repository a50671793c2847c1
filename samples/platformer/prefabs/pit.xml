<Prefab Version="1">
  <Node Name="Pit">
    <KillZone2D/>
  </Node>
</Prefab>
