<Scene Version="1">
  <Node Prefab="parts/caption.xml">
    <Node Name="Title"><Label Text="RangedWeapon"/></Node>
    <Node Name="Try">
      <Label Text="The turret fires when it sees you in its ring. Hide behind a wall, or hold X to shoot back."/>
    </Node>
  </Node>
  <Node Prefab="parts/room.xml"/>
  <Node Name="TopWall" Prefab="parts/block.xml" Position="0 -7" Scale="20 0.4"/>
  <Node Prefab="parts/block.xml" Position="2 -5" Scale="0.5 1.6"/>
  <Node Prefab="parts/block.xml" Position="6 -1.8" Scale="1.6 0.5"/>
  <Node Name="Turret" Prefab="parts/cannon.xml" Position="4 -3.6">
    <RangedWeapon Rate="2" Range="4" Spread="6"/>
    <Collider2D Shape="circle"/>
    <Health Max="5" Team="1"/>
    <Hurtbox2D Shape="circle" Size="1 1"/>
    <Respawn Delay="3"/>
    <SpriteRenderer Tint="#d03e42"/>
    <Script Class="Flinch"/>
    <Script Class="RangeRing"/>
    <Bar Offset="0 -26" Size="32 4" BindValue="Health.Hp" BindMax="Health.Max" Color="#7cbc54" Background="#141220"/>
    <Node Name="Barrel" Rotation="180"/>
  </Node>
  <Node Name="Player" Prefab="parts/rover.xml" Position="-6 -3.6">
    <Health Max="10"/>
    <RangedWeapon Projectile="parts/shot.xml" Rate="4" AutoFire="false"/>
    <Script Class="Roamer" Dashes="false"/>
    <Script Class="Gunner"/>
    <Script Class="Flinch"/>
    <Bar Offset="0 -22" Size="32 4" BindValue="Health.Hp" BindMax="Health.Max" Color="#7cbc54" Background="#141220"/>
  </Node>
</Scene>
