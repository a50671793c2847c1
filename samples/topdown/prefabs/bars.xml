<Prefab Version="1">
  <Node Name="Bars">
    <SpriteRenderer Texture="art/gate.png" Pivot="0.5 1" YSort="true"/>
    <Collider2D Size="2 1" Offset="0 -0.5"/>
  </Node>
</Prefab>
