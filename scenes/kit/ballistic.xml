<Scene Version="1">
  <Node Prefab="parts/caption.xml">
    <Node Name="Title"><Label Text="Ballistic"/></Node>
    <Node Name="Try">
      <Label Text="X fires both cannons. The thin wall stops the fast shot. The shell has gravity, and arcs over it."/>
    </Node>
  </Node>
  <Node Prefab="parts/room.xml"/>
  <Node Name="Wall" Prefab="parts/block.xml" Position="0 -0.9" Scale="0.08 1.8">
    <SpriteRenderer Tint="#a6adc0"/>
  </Node>
  <Node Name="Sparks">
    <Particles2D Speed="6" Direction="180" Spread="150" Gravity="0 12" Lifetime="0.7" StartSize="0.14" EndSize="0.04"
                 StartColor="#fcd054" EndColor="#d03e42" Order="-1"/>
  </Node>
  <Node Prefab="parts/dummy.xml" Position="6 -0.8">
    <Health Max="9"/>
  </Node>
  <Node Name="Mortar" Prefab="parts/cannon.xml" Position="-8 -0.5">
    <RangedWeapon Projectile="parts/shell.xml" Range="30" AutoFire="false"/>
    <Script Class="Salvo" Target="../Dummy" Sparks="../Sparks"/>
    <Label Offset="0 29" FontSize="10" Color="#a6adc0" Text="GravityScale 1"/>
    <Node Name="Barrel" Rotation="-30"/>
  </Node>
  <Node Name="Rifle" Prefab="parts/cannon.xml" Position="-5 -0.5">
    <RangedWeapon LaunchSpeed="80" AutoFire="false"/>
    <Script Class="Salvo" Target="../Dummy" Sparks="../Sparks"/>
    <Label Offset="0 29" FontSize="10" Color="#a6adc0" Text="80 m/s"/>
  </Node>
</Scene>
