<Prefab Version="1">
  <Node Name="Shot"><Hitbox2D/><Ballistic/><Lifetime/></Node>
</Prefab>
