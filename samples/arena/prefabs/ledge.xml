<Prefab Version="1">
  <Node Name="Ledge">
    <Collider2D Size="4 0.3" Offset="0 0.15" OneWay="true" Friction="0.7"/>
    <SpriteRenderer Offset="0 0.5" Order="-4"/>
  </Node>
</Prefab>
