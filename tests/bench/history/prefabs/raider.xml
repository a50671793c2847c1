<Prefab Version="1">
  <Node Name="Raider">
    <Health Max="4" Team="2" DestroyOnDeath="true"/>
    <Hurtbox2D Shape="circle" Size="0.8 0.8"/>
    <Hitbox2D Shape="circle" Size="1 1" Policy="periodic" Period="0.4"/>
    <SpriteRenderer Size="0.8 0.8"/>
    <Script Class="Raider"/>
  </Node>
</Prefab>
