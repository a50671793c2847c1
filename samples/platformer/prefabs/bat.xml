<Prefab Version="1">
  <Node Name="Bat">
    <SpriteRenderer Texture="art/bat.png" FrameSize="24 16" Order="1"/>
    <Animator Clip="anim/bat.xml"/>
    <Health Max="1" Team="2" DestroyOnDeath="true"/>
    <Hurtbox2D Size="1.2 0.9"/>
    <Hitbox2D Size="0.6 0.4" Policy="periodic"/>
    <Script Class="Bat"/>
    <Script Class="Enemy"/>
  </Node>
</Prefab>
