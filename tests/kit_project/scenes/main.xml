<Scene Version="1">
  <Node Name="Floor" Position="0 0.5">
    <Collider2D Size="40 1"/>
  </Node>
  <Node Name="Player" Position="0 -1" Tag="Player" Groups="party">
    <RigidBody2D Type="kinematic"/>
    <Collider2D Shape="capsule" Size="0.8 1.6"/>
    <Motion2D MaxSpeed="7" JumpHeight="2.5"/>
    <StateMachine States="Idle Run Air"/>
    <Script Class="Player" Sword="Sword"/>
    <Node Name="Sword" Position="0.8 0">
      <Hitbox2D Active="false" Knockback="6 -3"/>
    </Node>
  </Node>
  <Node Prefab="prefabs/coin.xml" Position="3 -1"/>
</Scene>
