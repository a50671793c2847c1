<Prefab Version="1">
  <Node Name="Checkpoint">
    <Checkpoint2D Size="1 2"/>
    <SpriteRenderer Size="0.2 2" Tint="#7cbc54"/>
  </Node>
</Prefab>
