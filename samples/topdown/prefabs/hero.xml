<Prefab Version="1">
  <Node Name="Hero" Tag="Player">
    <Collider2D Shape="circle" Size="0.6 0.6" Offset="0 -0.1" Layer="2" Mask="1"/>
    <Motion2D Mode="topDown" Acceleration="70" Deceleration="60"/>
    <Health Max="6" Team="1" InvulnTime="0.9"/>
    <Hurtbox2D Size="0.5 0.7" Offset="0 -0.35"/>
    <StateMachine States="Walk Roll Hurt Dead"/>
    <Animator Controller="anim/hero.xml"/>
    <Particles2D Lifetime="0.3" Speed="1" Spread="360" StartSize="0.2" EndSize="0.05" StartColor="#a6adc0" EndColor="#a6adc000"/>
    <Script Class="Hero"/>
    <Script Class="Burnable"/>
    <Node Name="Body">
      <SpriteRenderer Texture="art/hero.png" FrameSize="24 24" Pivot="0.5 0.875" YSort="true"/>
    </Node>
    <Node Name="Sword" Position="0 -0.45">
      <Animator Controller="anim/sword.xml"/>
      <Script Class="Sword"/>
      <Node Name="Blade"><SpriteRenderer Texture="art/sword.png" Pivot="-0.1 0.5" YSort="true"/></Node>
      <Node Name="Trail"><SpriteRenderer Texture="art/slash.png" FrameSize="32 56" Frame="5" Pivot="0 0.5" Order="2"/></Node>
      <Node Name="Arc"><Hitbox2D Active="false" Shape="circle" Size="2.1 2.1" Offset="0.7 0" Knockback="6 0"/></Node>
      <Node Name="Point">
        <Hitbox2D Active="false" Policy="oncePerActivation" Size="1.8 1" Offset="0.9 0" Knockback="12 0"/>
      </Node>
    </Node>
  </Node>
</Prefab>
