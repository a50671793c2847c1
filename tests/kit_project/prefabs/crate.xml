<Prefab Version="1">
  <Node Name="Crate">
    <RigidBody2D/>
    <Collider2D/>
  </Node>
</Prefab>
