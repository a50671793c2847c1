<Prefab Version="1">
  <Node Name="KillZone">
    <KillZone2D Size="4 1"/>
    <SpriteRenderer Size="4 1" Tint="#d03e42"/>
  </Node>
</Prefab>
