<Prefab Version="1">
  <Node Name="Enemy" Tag="Enemy">
    <RigidBody2D Type="dynamic" FixedRotation="true"/>
    <Collider2D Size="1 1"/>
    <Health Max="3" Team="1" DestroyOnDeath="true"/>
    <Hurtbox2D Size="1 1"/>
    <!-- Larger than the collider, so that it reaches whoever the collider stops. -->
    <Hitbox2D Size="1.2 1.2" Policy="periodic" Period="0.5" Knockback="8 0" KnockbackFromCenter="true"/>
    <SpriteRenderer Size="1 1" Tint="#d03e42"/>
  </Node>
</Prefab>
