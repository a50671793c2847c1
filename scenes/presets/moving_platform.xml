<Prefab Version="1">
  <Node Name="MovingPlatform">
    <RigidBody2D Type="kinematic"/>
    <Collider2D Size="3 0.5"/>
    <Animator Clip="presets/moving_platform_clip.xml"/>
    <SpriteRenderer Size="3 0.5" Tint="#b07446"/>
  </Node>
</Prefab>
