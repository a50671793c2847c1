<Scene Version="1">
  <Node Name="Hook" Position="0 -5"><RigidBody2D Type="static"/></Node>
  <Node Name="Lamp" Position="2 -5">
    <Collider2D Shape="circle"/>
    <Joint2D Type="distance" Other="../Hook"/>
  </Node>
  <Node Name="Door" Position="10 -5">
    <Collider2D Size="2 0.2"/>
    <Joint2D Type="revolute" Anchor="-1 0"/>
  </Node>
  <Node Name="Slider" Position="20 -5">
    <Collider2D/>
    <Joint2D Type="prismatic" Axis="1 1"/>
  </Node>
  <Node Name="Sign" Position="30 -5">
    <Collider2D/>
    <Joint2D Type="weld"/>
  </Node>
</Scene>
