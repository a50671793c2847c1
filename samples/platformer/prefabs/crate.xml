<Prefab Version="1">
  <Node Name="Crate" Tag="Crate">
    <SpriteRenderer Texture="art/things.png" FrameSize="16 16" Frame="4" Offset="0 -0.02" Order="1"/>
    <RigidBody2D FixedRotation="true"/>
    <Collider2D Size="0.92 0.96" Friction="0.8"/>
    <!-- It comes back if it is pushed into a pit. -->
    <Respawn/>
  </Node>
</Prefab>
