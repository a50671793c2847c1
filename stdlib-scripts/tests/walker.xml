<Prefab Version="1">
  <Node Name="Walker">
    <Collider2D Size="0.8 1.6"/>
    <Motion2D/>
    <Health/>
    <Hurtbox2D Size="0.8 1.6"/>
    <SpriteRenderer Size="0.8 1.6"/>
  </Node>
</Prefab>
