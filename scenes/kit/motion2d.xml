<Scene Version="1">
  <Node Prefab="parts/caption.xml">
    <Node Name="Title"><Label Text="Motion2D"/></Node>
    <Node Name="Try">
      <Label Text="Walk up the step and the slope, ride the lift, and jump off a wall while you press into it."/>
    </Node>
  </Node>
  <Node Prefab="parts/room.xml"/>
  <Node Name="Step" Prefab="parts/block.xml" Position="-5.5 0" Scale="1.5 0.5"/>
  <Node Name="Slope" Prefab="parts/block.xml" Position="-1.018 0.732" Rotation="-30" Scale="4 3"/>
  <Node Name="Hill" Prefab="parts/block.xml" Position="0.964 -0.5" Scale="2 2.134"/>
  <Node Name="Lift" Prefab="parts/block.xml" Position="3.25 -1.367" Scale="2.5 0.4">
    <RigidBody2D Type="kinematic"/>
    <Collider2D OneWay="true"/>
    <SpriteRenderer Tint="#b07446"/>
    <Script Class="Shuttle" Velocity="0 -1.5" Seconds="2"/>
  </Node>
  <Node Name="Wall" Prefab="parts/block.xml" Position="6 -2.25" Scale="1 4.5"/>
  <Node Prefab="parts/player.xml" Position="-8 -0.81">
    <Script Class="WallJumper"/>
  </Node>
</Scene>
