<Prefab Version="1">
  <Node Name="Crate" Groups="crates">
    <RigidBody2D AngularDamping="1" LinearDamping="9" FixedRotation="true"/>
    <Collider2D Size="1.05 1.05" Layer="4" Mask="7" Friction="0.6" Restitution="0.2"/>
    <SpriteRenderer Texture="art/props.png" FrameSize="20 20" Order="2"/>
    <Script Class="Crate"/>
    <Node Name="Parachute" Position="0 -1.3"><SpriteRenderer Texture="art/parachute.png" Order="1"/></Node>
  </Node>
</Prefab>
