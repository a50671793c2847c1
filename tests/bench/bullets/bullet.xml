<Prefab Version="1">
  <Node Name="Bullet">
    <Hitbox2D Shape="circle" Size="0.2 0.2" Team="0"/>
    <Script Class="Bullet"/>
  </Node>
</Prefab>
