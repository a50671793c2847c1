<Scene Version="1">
  <Node Name="Bench">
    <Script Class="Bench" N="1000" Steps="660" Prefab="enemy.xml"/>
  </Node>
  <Node Name="Hero">
    <Health Max="1000000" Team="1" InvulnTime="0.2"/>
    <Hurtbox2D Shape="circle" Size="0.8 0.8"/>
    <Hitbox2D Shape="circle" Size="5 5" Policy="periodic" Period="0.5"/>
  </Node>
</Scene>
