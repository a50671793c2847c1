<Prefab Version="1">
  <Node Name="Player" Tag="Player">
    <Collider2D Shape="capsule" Size="0.7 1.2" Layer="2" Mask="1"/>
    <Motion2D MaxSpeed="7" JumpHeight="2.5" AirJumps="1" LedgeClimb="0.9" ClimbTime="0.3"
              Acceleration="70" Deceleration="80" AirControl="0.7" MaxFallSpeed="20" PlatformOnLeave="add"/>
    <StateMachine States="Idle Run Air Slash Wall Ledge Ladder Hurt Dead Cheer"/>
    <Animator Controller="anim/player.xml"/>
    <Health Max="3" Team="1" InvulnTime="1.2"/>
    <Hurtbox2D Size="0.5 0.9" Offset="0 -0.05"/>
    <Respawn Delay="0.8" Persist="true"/>
    <Script Class="Player"/>
    <Script Class="WallJumper"/>
    <Script Class="LadderClimber"/>
    <Script Class="Stomp" Bounce="11" HeldBounce="15" SafeTime="0"/>
    <Script Class="PlayerHealth"/>
    <Script Class="PlayerEffects"/>
    <!-- Body is mirrored to face left, and takes the sword with it. -->
    <Node Name="Body" Position="0 0.6">
      <Node Name="Sprite">
        <SpriteRenderer Texture="art/fox.png" FrameSize="48 32" Pivot="0.5 0.97" Order="2"/>
      </Node>
      <Node Name="Sword" Position="0.8 -0.65">
        <Hitbox2D Active="false" Size="1.5 1.3"/>
      </Node>
    </Node>
    <Node Name="Feet" Position="0 0.6">
      <Hitbox2D Active="false" Size="0.7 0.3" Damage="0"/>
      <Particles2D Direction="-90" Spread="170" Speed="3" Damping="4" Lifetime="0.35" Variation="0.5" Area="0.4 0"
                   StartSize="0.22" EndSize="0.06" StartColor="#f1eee2" EndColor="#a6adc0" Order="3"/>
    </Node>
  </Node>
</Prefab>
