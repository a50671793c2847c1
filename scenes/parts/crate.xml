<Prefab Version="1">
  <Node Name="Crate">
    <RigidBody2D/>
    <Collider2D/>
    <SpriteRenderer Tint="#b07446"/>
  </Node>
</Prefab>
