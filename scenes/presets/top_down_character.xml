<Prefab Version="1">
  <Node Name="TopDownCharacter" Tag="Player">
    <RigidBody2D Type="kinematic"/>
    <Collider2D Shape="circle" Size="0.8 0.8"/>
    <Motion2D Mode="topDown"/>
    <Respawn/>
    <Health/>
    <Hurtbox2D Shape="circle" Size="0.8 0.8"/>
    <SpriteRenderer Size="0.8 0.8" Tint="#6eb2e0"/>
  </Node>
</Prefab>
