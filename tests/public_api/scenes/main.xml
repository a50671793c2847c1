<Scene Version="1" Migration="1">
  <Node Name="Floor" Position="0 0.5">
    <Collider2D Size="40 1"/>
  </Node>
  <Node Name="Hero" Position="0 -0.51" Rotation="0" Scale="1 1" Tag="Player" Groups="party" Enabled="true" Unscaled="false">
    <Collider2D/>
    <Motion2D/>
    <Health/>
    <Hurtbox2D/>
    <Respawn/>
    <ContactProbe2D/>
    <RayCast2D Target="0 2"/>
    <StateMachine States="Idle Run"/>
    <SpriteRenderer Shader="art/plain.frag"/>
  </Node>
  <Node Name="Foe" Position="6 -0.51">
    <Collider2D/>
    <Motion2D/>
    <Health Team="1"/>
    <Hitbox2D Active="false"/>
    <AIMover PickEnemies="false"/>
    <ControlSource Driver="ai"/>
    <RangedWeapon Projectile="prefabs/shot.xml" AutoFire="false"/>
  </Node>
  <Node Name="Witness" Position="-6 -0.5">
    <RigidBody2D/>
    <Collider2D/>
    <Script Class="Witness" Enabled="true" Speed="3" Friend="/Hero">
      <Stops><Item>1 2</Item><Item Value="3 4"/></Stops>
    </Script>
  </Node>
  <Node Name="Gate" Position="-6 -1">
    <Collider2D Sensor="true"/>
    <Checkpoint2D/>
    <Pickup2D/>
  </Node>
  <Node Name="Actor" Position="0 -8">
    <Animator Controller="anim/actor.xml"/>
    <Particles2D/>
    <VirtualCamera2D/>
    <Node Name="Arm"><SpriteRenderer/></Node>
  </Node>
  <Node Name="Map">
    <TileMap Source="levels/room.tmx"/>
  </Node>
  <Node Name="Options" Enabled="false">
    <Menu/>
    <Panel Anchor="center" Layout="column"/>
    <Node Name="Title"><Label Text="Options" RevealSpeed="1"/></Node>
    <Node Name="Done"><Button/></Node>
    <Node Name="Shake"><Toggle/></Node>
    <Node Name="Volume"><Slider/></Node>
  </Node>
  <Node Name="Copy" Prefab="prefabs/keeper.xml"/>
</Scene>
