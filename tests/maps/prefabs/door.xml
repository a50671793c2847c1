<Prefab Version="1">
  <Node Name="Door">
    <Pickup2D Size="0.5 0.5" Tag="Player"/>
    <SpriteRenderer Size="0.5 0.5" Tint="#ffd040"/>
    <Script Class="Door"/>
  </Node>
</Prefab>
