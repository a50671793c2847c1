<Prefab Version="1">
  <Node Name="Wall" Position="0 -3.6" Scale="0.5 0.5">
    <SpriteRenderer Texture="art/bricks.png" Size="44 24" Tiled="true" Order="-9"/>
  </Node>
</Prefab>
