<Scene Version="1" Migration="1">
  <Node Name="Other"/>
  <Node Name="AIMover">
    <AIMover Target="../Other" StopDistance="0.5" PickEnemies="true" Team="-1" SightRange="12" NeedsSight="true"
        SightMask="all" CoverRange="8" CellSize="0.5" ThinkTime="0.25"/>
  </Node>
  <Node Name="Animator">
    <Animator Controller="anim/actor.xml" Clip="" Speed="1"/>
    <Node Name="Arm"><SpriteRenderer/></Node>
  </Node>
  <Node Name="Ballistic">
    <Ballistic Speed="20" Damage="1" Team="-1" GravityScale="0" Knockback="0" Range="0" Mask="all" FriendlyFire="false"/>
  </Node>
  <Node Name="Bar">
    <Bar Value="1" Max="1" BindValue="time.Now" BindMax="time.Scale" Direction="right" Color="0.36 0.78 0.42 1"
        Background="#00000099" Texture="art/disc.png" BackgroundTexture="art/disc.png" Anchor="none" Offset="0 0"
        Size="0 0" Tint="#ffffff" Order="0" Visible="true"/>
  </Node>
  <Node Name="Button">
    <Button Text="Hello" Literal="false" Font="" FontSize="16" Color="#ffffff" Outline="0" OutlineColor="#000000"
        Anchor="none" Offset="0 0" Size="0 0" Tint="#ffffff" Order="0" Visible="true" Disabled="false"
        Background="0.2 0.22 0.29 1" FocusBackground="0.27 0.42 0.72 1" Texture="art/disc.png" Border="0"/>
  </Node>
  <Node Name="CameraFollow2D">
    <CameraFollow2D Target="../Other" DeadZone="0 0" Smoothing="0.15" LookAhead="0 0"/>
  </Node>
  <Node Name="Checkpoint2D">
    <Checkpoint2D Shape="rect" Size="1 1" Offset="0 0" Active="true" Tag="Player" SpawnPoint="../Other" Priority="0"
        Once="false"/>
  </Node>
  <Node Name="Collider2D">
    <Collider2D Shape="box" Size="1 1" Offset="0 0" Rotation="0" Points="0 0, 1 0, 1 1" Friction="0.4" Restitution="0"
        Density="1" Sensor="false" OneWay="false" Layer="1" Mask="all"/>
  </Node>
  <Node Name="ContactProbe2D">
    <ContactProbe2D RayCount="3" RayOffset="0" RayLength="0.05" Detect="any" Against="anything" Tag="Player" Mask="all"
        Space="global"/>
  </Node>
  <Node Name="ControlSource">
    <ControlSource Driver="ai" MoveAction="Move" MoveYAction="MoveY" JumpAction="Jump"/>
  </Node>
  <Node Name="Health">
    <Health Max="10" Hp="10" Team="0" InvulnTime="0" DestroyOnDeath="false" DespawnOnDeath="false"/>
  </Node>
  <Node Name="Hitbox2D">
    <Hitbox2D Shape="rect" Size="1 1" Offset="0 0" Active="true" Damage="1" Team="-1" FriendlyFire="false"
        Knockback="0 0" KnockbackFromCenter="false" Policy="onEnter" Period="0.5"/>
  </Node>
  <Node Name="Hurtbox2D">
    <Hurtbox2D Shape="rect" Size="1 1" Offset="0 0" Active="true" Health="" Multiplier="1"/>
    <Health/>
  </Node>
  <Node Name="Image">
    <Image Texture="art/disc.png" Frame="0" FrameSize="0 0" Blend="mix" Shader="art/plain.frag" Anchor="none"
        Offset="0 0" Size="0 0" Tint="#ffffff" Order="0" Visible="true"/>
  </Node>
  <Node Name="Joint2D">
    <Joint2D Type="distance" Other="../Other" Anchor="0 0" OtherAnchor="0 0" Axis="1 0" Length="0" Frequency="0"
        DampingRatio="0.7" Limit="false" Lower="0" Upper="0" MotorSpeed="0" MotorForce="0" CollideConnected="false"/>
    <Collider2D/>
  </Node>
  <Node Name="KillZone2D">
    <KillZone2D Shape="rect" Size="1 1" Offset="0 0" Active="true" Tag="Player"/>
  </Node>
  <Node Name="Label">
    <Label Text="Hello" Literal="false" Font="" FontSize="16" Color="#ffffff" Outline="0" OutlineColor="#000000"
        Anchor="none" Offset="0 0" Size="0 0" Tint="#ffffff" Order="0" Visible="true" Align="auto" VerticalAlign="auto"
        Wrap="true" RevealSpeed="0"/>
  </Node>
  <Node Name="Lifetime">
    <Lifetime Seconds="1" Unscaled="false" Despawn="false"/>
  </Node>
  <Node Name="SignalConnection">
    <Button/>
    <Script Class="Listener"/>
    <SignalConnection Signal="Button.Pressed" Target="." Method="Hear" Enabled="true"/>
  </Node>
  <Node Name="SavePosition">
    <SavePosition OnReturn="true"/>
  </Node>
  <Node Name="Menu">
    <Menu Focus="" Active="true" Wrap="true"/>
  </Node>
  <Node Name="Motion2D">
    <Motion2D Mode="platformer" MaxSpeed="6" Acceleration="60" Deceleration="60" AirControl="0.6" GravityScale="1"
        MaxFallSpeed="25" JumpHeight="2" JumpSpeed="0" JumpCutMultiplier="0.5" CoyoteTime="0.1" JumpBuffer="0.1"
        AirJumps="0" AirJumpBoost="1" UpDirection="0 -1" MaxSlope="46" SnapToGround="0.2" StepHeight="0.3"
        SafeMargin="0.01" LedgeClimb="0" ClimbTime="0.25" MovingPlatforms="true" PlatformOnLeave="keep"
        PushBodies="true" IgnoreOneWay="false" FaceMovement="false"/>
    <Collider2D/>
  </Node>
  <Node Name="Panel">
    <Panel Layout="none" Columns="2" Spacing="4" Padding="0 0" Align="auto" VerticalAlign="auto" Background="#00000000"
        Texture="art/disc.png" Border="0" Anchor="none" Offset="0 0" Size="0 0" Tint="#ffffff" Order="0" Visible="true"/>
  </Node>
  <Node Name="Parallax">
    <Parallax Factor="0.5 0.5" Repeat="0 0"/>
  </Node>
  <Node Name="Particles2D">
    <Particles2D Emitting="true" Rate="0" Burst="0" MaxParticles="256" Lifetime="1" Speed="2" Direction="-90"
        Spread="360" Variation="0.3" Area="0 0" Gravity="0 0" Damping="0" Spin="0" StartSize="0.2" EndSize="0.2"
        StartColor="#ffffff" EndColor="#ffffff00" Texture="art/disc.png" Columns="1" Blend="mix" Order="0" Local="false"/>
  </Node>
  <Node Name="Pickup2D">
    <Pickup2D Shape="rect" Size="1 1" Offset="0 0" Active="true" Tag="Player" Once="true" Despawn="false"/>
  </Node>
  <Node Name="RangedWeapon">
    <RangedWeapon Projectile="prefabs/shot.xml" Rate="2" Range="10" Spread="0" LaunchSpeed="0" Targeting="auto"
        Team="-1" AutoFire="true" NeedsSight="true" SightMask="all"/>
  </Node>
  <Node Name="RayCast2D">
    <RayCast2D Target="0 1" Mask="all"/>
  </Node>
  <Node Name="Respawn">
    <Respawn Delay="0.5" RestoreHealth="true" Persist="false"/>
  </Node>
  <Node Name="RigidBody2D">
    <RigidBody2D Type="dynamic" GravityScale="1" FixedRotation="false" Bullet="false" LinearDamping="0"
        AngularDamping="0" Velocity="0 0" AngularVelocity="0"/>
  </Node>
  <Node Name="Slider">
    <Slider Value="0" Min="0" Max="1" Step="0.1" Text="Hello" Literal="false" Font="" FontSize="16" Color="#ffffff"
        Outline="0" OutlineColor="#000000" Anchor="none" Offset="0 0" Size="0 0" Tint="#ffffff" Order="0"
        Visible="true" Disabled="false" Background="0.2 0.22 0.29 1" FocusBackground="0.27 0.42 0.72 1"
        Texture="art/disc.png" Border="0"/>
  </Node>
  <Node Name="SoundEmitter2D">
    <SoundEmitter2D Event="Coin" Playing="true" Volume="1" Pitch="1"/>
  </Node>
  <Node Name="SpriteRenderer">
    <SpriteRenderer Texture="art/disc.png" Size="0 0" Pivot="0.5 0.5" Offset="0 0" Tint="#ffffff" Visible="true"
        FlipX="false" FlipY="false" Tiled="false" Frame="0" Columns="1" Rows="1" FrameSize="0 0" RegionPosition="0 0"
        RegionSize="0 0" RegionOffset="0 0" Order="0" YSort="false" SortOffset="0" Blend="mix" Shader="art/plain.frag"/>
  </Node>
  <Node Name="StateMachine">
    <StateMachine States="Idle Run" Initial="Run"/>
  </Node>
  <Node Name="TileMap">
    <TileMap Source="levels/room.tmx" TileSize="1" Order="0" Tint="#ffffff" Visible="true" Solid="true" Friction="0.4"
        Layer="1" Mask="all"/>
  </Node>
  <Node Name="Toggle">
    <Toggle On="false" Text="Hello" Literal="false" Font="" FontSize="16" Color="#ffffff" Outline="0"
        OutlineColor="#000000" Anchor="none" Offset="0 0" Size="0 0" Tint="#ffffff" Order="0" Visible="true"
        Disabled="false" Background="0.2 0.22 0.29 1" FocusBackground="0.27 0.42 0.72 1" Texture="art/disc.png"
        Border="0"/>
  </Node>
  <Node Name="Uniform">
    <Uniform Name="Glow" Value="0" Vector="0 0" Color="#ffffff"/>
    <SpriteRenderer Shader="art/plain.frag"/>
  </Node>
  <Node Name="VirtualCamera2D">
    <VirtualCamera2D Zoom="1" Priority="0" Offset="0 0" LimitMin="-1000000000 -1000000000"
        LimitMax="1000000000 1000000000" BlendTime="0.5" Background="0.11 0.12 0.16 1"/>
  </Node>
</Scene>
