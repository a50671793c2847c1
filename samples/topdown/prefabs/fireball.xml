<Prefab Version="1">
  <Node Name="Fireball" Groups="fireballs">
    <SpriteRenderer Texture="art/items.png" FrameSize="16 16" Frame="14" Order="2"/>
    <Animator Clip="anim/fireball.xml"/>
    <Particles2D Rate="25" Lifetime="0.3" Speed="0.6" Spread="360" StartSize="0.25" EndSize="0.05"
                 StartColor="#f0823c" EndColor="#802442" Order="1"/>
    <Hitbox2D Shape="circle" Size="0.4 0.4" Knockback="6 0" KnockbackFromCenter="true"/>
    <!-- Health lets the sword cut it down. -->
    <Health Max="1" Team="2" DespawnOnDeath="true"/>
    <Hurtbox2D Size="0.5 0.5"/>
    <Lifetime Seconds="4" Despawn="true"/>
    <Script Class="Fireball"/>
  </Node>
</Prefab>
