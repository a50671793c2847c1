<Prefab Version="1">
  <Node Name="Pickup">
    <Pickup2D Shape="circle" Size="0.6 0.6"/>
    <SpriteRenderer Size="0.5 0.5" Tint="#fcd054"/>
  </Node>
</Prefab>
