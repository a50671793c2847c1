<Scene Version="1">
  <!-- Each field that a file may set, away from its default, in the spellings that files may use. -->
  <Node Name="Walker" Position="(1, -2)">
    <Motion2D Mode="TOPDOWN" MaxSpeed="5" Acceleration="50" Deceleration="40" AirControl="0.5" GravityScale="2"
              MaxFallSpeed="20" JumpHeight="3" JumpSpeed="9" JumpCutMultiplier="0.4" CoyoteTime="0.2" JumpBuffer="0.3"
              AirJumps="2" AirJumpBoost="1.5" UpDirection="1, 0" MaxSlope="30" SnapToGround="0.1" StepHeight="0.2"
              SafeMargin="0.02" LedgeClimb="1" ClimbTime="0.5" MovingPlatforms="false" PlatformOnLeave="add"
              PushBodies="false" IgnoreOneWay="true" FaceMovement="true"/>
    <ContactProbe2D RayCount="4" RayOffset="0.1" RayLength="0.2" Detect="all" Against="slopeTile" Tag="Ice" Mask="2"
                    Space="collider"/>
    <RayCast2D Target="0 2" Mask="all"/>
    <Respawn Delay="1" RestoreHealth="false" Persist="true"/>
    <Lifetime Seconds="50" Unscaled="true" Despawn="true"/>
  </Node>
  <Node Name="Body" Position="20 0">
    <Collider2D Shape="polygon" Points="0 0, 2 0, 2 2, 1 1, 0 2" Offset="1 0" Rotation="10" Friction="0.1"
                Restitution="0.5" Density="2" Layer="2" Mask="3"/>
    <Collider2D Shape="circle" Size="2 1" Sensor="true"/>
    <RigidBody2D GravityScale="0" FixedRotation="false" Bullet="true" Velocity="3 0" AngularVelocity="90"/>
  </Node>
  <Node Name="Wounded"><Health Hp="4" Max="20" Team="3" InvulnTime="1" DestroyOnDeath="true"/></Node>
  <Node Name="Whole"><Health Max="20"/></Node>
  <Node Name="Half"><Health Max="20" Hp="10"/></Node>
  <Node Name="Brimming"><Health Max="5" Hp="8"/></Node>
  <Node Name="Corpse"><Health Hp="0"/></Node>
  <Node Name="Areas" Position="50 0">
    <Hurtbox2D Health="/Whole" Multiplier="2" Shape="circle" Size="2 2" Offset="1 0" Active="false"/>
    <Hitbox2D Damage="2" Team="1" FriendlyFire="true" Knockback="1 2" KnockbackFromCenter="true" Period="1"
              Policy="oncePerActivation" Shape="rect"/>
    <KillZone2D Tag="Prey"/>
    <Checkpoint2D SpawnPoint="../Body" Priority="2" Once="true"/>
    <Pickup2D Tag="Prey" Once="false" Despawn="true"/>
  </Node>
  <Node Name="Machine"><StateMachine States="Idle Run Air" Initial="Air"/></Node>
  <Node Name="Exports" Prefab="prefabs\tuned.xml">
    <Script Class="Tuned" Mood="angry" Tint="#ff000080">
      <Route><Item>1 2</Item><Item>3, 4</Item></Route>
    </Script>
  </Node>
</Scene>
