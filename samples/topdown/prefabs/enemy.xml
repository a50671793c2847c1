<Prefab Version="1">
  <!-- What slimes, guards and imps have in common. -->
  <Node Name="Enemy" Groups="enemies">
    <SpriteRenderer FrameSize="24 24" Pivot="0.5 0.875" YSort="true"/>
    <Collider2D Shape="circle" Size="0.7 0.7" Layer="4" Mask="5"/>
    <Motion2D Mode="topDown" Acceleration="30" Deceleration="40"/>
    <Health Team="2" InvulnTime="0.1" DestroyOnDeath="true"/>
    <Hurtbox2D Size="0.8 0.9" Offset="0 -0.4"/>
    <Hitbox2D Active="false" Shape="circle" Size="1.1 1.1" Offset="0 -0.35" Knockback="9 0" KnockbackFromCenter="true"/>
    <StateMachine States="Patrol Alert Chase Windup Attack Hurt"/>
    <Animator Controller="anim/enemy.xml"/>
    <Script Class="Enemy"/>
    <Script Class="Loot"/>
    <Node Name="Mark" Position="0 -1.6" Enabled="false">
      <SpriteRenderer Texture="art/marks.png" FrameSize="12 12" Order="3"/>
    </Node>
  </Node>
</Prefab>
