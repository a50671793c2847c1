<Prefab Version="1">
  <Node Name="Shell" Prefab="parts/shot.xml">
    <Ballistic Speed="20" GravityScale="1" Damage="3"/>
    <SpriteRenderer Size="0.45 0.45" Tint="#f0823c"/>
    <Particles2D Lifetime="0.8" Speed="0.1"/>
  </Node>
</Prefab>
