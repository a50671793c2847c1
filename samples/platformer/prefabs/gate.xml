<Prefab Version="1">
  <Node Name="Gate">
    <SpriteRenderer Texture="art/gate.png" Order="1"/>
    <RigidBody2D Type="kinematic"/>
    <Collider2D Size="0.8 3"/>
  </Node>
</Prefab>
