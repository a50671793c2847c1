<Prefab Version="1">
  <Node Name="Boss" Groups="enemies">
    <SpriteRenderer Texture="art/boss.png" FrameSize="56 56" Pivot="0.5 0.875" YSort="true"/>
    <Collider2D Shape="circle" Size="1.8 1.8" Offset="0 -0.3" Layer="4" Mask="1"/>
    <Motion2D Mode="topDown" MaxSpeed="2"/>
    <Health Max="60" Team="2"/>
    <Hurtbox2D Size="2.4 2.4" Offset="0 -1"/>
    <Hitbox2D Active="false" Policy="periodic" Shape="circle" Size="1.7 1.7" Offset="0 -0.6"
              Knockback="13 0" KnockbackFromCenter="true"/>
    <StateMachine States="Asleep Roar Stalk Slam Crouch Charge Dazed Dead"/>
    <Animator Controller="anim/boss.xml"/>
    <Particles2D Area="2 0.4" Lifetime="0.5" Speed="4" Spread="360" Damping="4" StartSize="0.3" EndSize="0.05"
                 StartColor="#a6adc0" EndColor="#6d708c"/>
    <Script Class="Boss"/>
    <Node Name="Shockwave" Position="0 -0.4">
      <Hitbox2D Active="false" Shape="circle" Size="4.6 4.6" Knockback="14 0" KnockbackFromCenter="true"/>
      <Particles2D MaxParticles="90" Lifetime="0.22" Speed="11" Spread="360" Variation="0" StartSize="0.35" EndSize="0.2"
                   StartColor="#fcd054" EndColor="#d03e42"/>
    </Node>
    <Node Name="Flash">
      <SpriteRenderer Texture="art/boss.png" FrameSize="56 56" Pivot="0.5 0.875" YSort="true" Blend="add" Tint="#ffffff00"/>
    </Node>
    <Node Name="Bar" Enabled="false">
      <Label Anchor="bottom" Offset="0 -12" Text="The Cinder King" Font="menus/pixel.ttf" FontSize="8" Color="#fcd054" Outline="1"/>
      <Bar Anchor="bottom" Offset="0 -6" Size="160 4" BindValue="Health.Hp" BindMax="Health.Max"
           Color="#d03e42" Background="#141220"/>
    </Node>
  </Node>
</Prefab>
