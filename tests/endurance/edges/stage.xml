<Scene Version="1">
  <Node Name="Actor" Position="0 -3" Groups="word" Tag="word">
    <Health Team="1"/>
    <Hurtbox2D/>
    <Collider2D/>
    <RigidBody2D/>
    <SpriteRenderer Texture="tiles.png"/>
    <StateMachine States="Idle Busy"/>
    <Animator Clip="clip.xml"/>
    <Script Class="Actor"/>
    <Node Name="Part"><Hitbox2D/><RayCast2D/><Particles2D/><SoundEmitter2D/></Node>
  </Node>
  <Node Name="Ledge" Position="0 -2.01"><Collider2D/></Node>
  <Node Name="Sensor" Position="0 -3"><Collider2D Sensor="true"/></Node>
  <Node Name="Level"><TileMap Source="level.tmx"/></Node>
  <Node Name="Walker" Position="1 -1">
    <Collider2D/>
    <Motion2D/>
    <ContactProbe2D/>
    <Health Team="2"/>
    <Hurtbox2D/>
    <Respawn/>
    <AIMover/>
    <ControlSource/>
    <RangedWeapon Projectile="shot.xml"/>
    <SpriteRenderer/>
    <Animator Controller="controller.xml"/>
  </Node>
  <Node Name="Rover" Position="3 -3">
    <Collider2D Shape="circle"/>
    <Motion2D Mode="topDown"/>
    <Health Team="3"/>
    <AIMover/>
  </Node>
  <Node Name="Lamp" Position="2 -1.5"><Collider2D/><Joint2D Type="distance" Other="../Ledge"/></Node>
  <Node Name="Zones" Position="2 -1"><Checkpoint2D/><Pickup2D/></Node>
  <Node Name="Camera"><VirtualCamera2D/><CameraFollow2D Target="../Walker"/></Node>
  <Node Name="Page">
    <Panel/>
    <Menu/>
    <Node><Label Text="{/Actor/Health.Hp}"/></Node>
    <Node><Button/></Node>
    <Node><Slider/></Node>
  </Node>
</Scene>
