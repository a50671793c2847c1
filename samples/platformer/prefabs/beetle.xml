<Prefab Version="1">
  <Node Name="Beetle">
    <SpriteRenderer Texture="art/beetles.png" FrameSize="20 16" Offset="0 0.06" Order="1"/>
    <Animator Clip="anim/beetle.xml"/>
    <Collider2D Size="0.9 0.7" Offset="0 0.13" Layer="4" Mask="1"/>
    <Motion2D MaxSpeed="1.6" PushBodies="false"/>
    <Health Max="1" Team="2" DestroyOnDeath="true"/>
    <Hurtbox2D Size="1.1 0.8" Offset="0 0.1"/>
    <!-- Lower than the hurtbox, so that a falling foot gets there first. -->
    <Hitbox2D Size="0.8 0.5" Offset="0 0.25" Policy="periodic"/>
    <Script Class="Patroller" Heading="-1 0" LookAhead="0.55"/>
    <Script Class="Enemy"/>
  </Node>
</Prefab>
