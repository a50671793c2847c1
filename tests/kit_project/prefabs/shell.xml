<Prefab Version="1">
  <Node Name="Shell" Groups="shells">
    <RigidBody2D Type="kinematic" Velocity="12 0"/>
    <Hitbox2D Size="0.2 0.2" Policy="oncePerActivation"/>
    <Lifetime Seconds="0.25" Despawn="true"/>
    <StateMachine States="Armed Spent"/>
    <Script Class="Shell"/>
  </Node>
</Prefab>
