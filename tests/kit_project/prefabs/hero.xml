<Prefab Version="1">
  <Node Name="Hero">
    <Collider2D Size="0.8 1.6"/>
    <Motion2D/>
    <Script Class="Witness"/>
  </Node>
</Prefab>
