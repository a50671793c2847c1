<Prefab Version="1">
  <Node Name="Pickup" Groups="pickups">
    <RigidBody2D FixedRotation="true" GravityScale="0.6" Velocity="0 -8"/>
    <Collider2D Size="0.8 1.1" Layer="8" Mask="1" Restitution="0.4"/>
    <SpriteRenderer Texture="art/props.png" FrameSize="20 20" Order="2"/>
    <Script Class="Pickup"/>
    <Lifetime Seconds="10"/>
  </Node>
</Prefab>
