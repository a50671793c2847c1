<Prefab Version="1">
  <Node Name="Soldier" Groups="soldiers">
    <Health Max="5" Team="2"/>
    <Node Name="Spear" Position="1 0"><Hitbox2D Damage="2" Size="2 0.2"/></Node>
  </Node>
</Prefab>
