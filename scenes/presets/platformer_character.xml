<Prefab Version="1">
  <Node Name="PlatformerCharacter" Tag="Player">
    <RigidBody2D Type="kinematic"/>
    <Collider2D Shape="capsule" Size="0.8 1.6"/>
    <Motion2D/>
    <Respawn/>
    <Health/>
    <Hurtbox2D Size="0.8 1.6"/>
    <SpriteRenderer Size="0.8 1.6" Tint="#6eb2e0"/>
  </Node>
</Prefab>
