<Prefab Version="1">
  <Node Name="Enemy">
    <Health Max="4" Team="2" DestroyOnDeath="true"/>
    <Hurtbox2D Shape="circle" Size="0.8 0.8"/>
    <Hitbox2D Shape="circle" Size="0.9 0.9" Policy="periodic" Period="0.5"/>
    <SpriteRenderer YSort="true"/>
    <Animator Clip="waddle.xml"/>
    <Script Class="Enemy"/>
  </Node>
</Prefab>
