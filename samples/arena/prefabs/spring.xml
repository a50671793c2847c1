<Prefab Version="1">
  <Node Name="Spring">
    <SpriteRenderer Texture="art/spring.png" Columns="2" Pivot="0.5 1" Order="-3"/>
    <Script Class="Spring"/>
  </Node>
</Prefab>
