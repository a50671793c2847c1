<Prefab Version="1">
  <Node Name="Keep"><Hitbox2D Shape="circle" Size="7 7" Policy="periodic" Period="0.4" Team="1"/></Node>
</Prefab>
