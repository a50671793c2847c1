<Scene Version="1">
  <Node Prefab="parts/caption.xml">
    <Node Name="Title"><Label Text="Joint2D"/></Node>
    <Node Name="Try">
      <Label Text="Press X to shove all four bodies: each moves only as its joint allows."/>
    </Node>
  </Node>
  <Node Prefab="parts/room.xml"/>
  <Node Name="Hook" Position="-6 -5.5">
    <SpriteRenderer Size="0.2 0.2" Tint="#a6adc0"/>
  </Node>
  <Node Name="Bodies">
    <Script Class="Tosser" Impulse="4 -3"/>
    <Node Name="Pendulum" Prefab="parts/crate.xml" Position="-6 -2.5">
      <Joint2D Type="distance" Other="/Hook"/>
      <Script Class="Rope"/>
    </Node>
    <Node Name="Flap" Position="-2 -4">
      <Collider2D Size="0.4 3"/>
      <Joint2D Type="revolute" Anchor="0 -1.4"/>
      <SpriteRenderer Size="0.4 3" Tint="#b07446"/>
    </Node>
    <Node Name="Piston" Prefab="parts/crate.xml" Position="2 -2.5">
      <Joint2D Type="prismatic" Axis="1 -1" Limit="true" Lower="0" Upper="2"/>
    </Node>
    <Node Name="Board" Position="6.5 -3">
      <Collider2D Size="3 0.3"/>
      <Joint2D Type="weld" Anchor="1.5 0" Frequency="4" DampingRatio="0.1"/>
      <SpriteRenderer Size="3 0.3" Tint="#b07446"/>
    </Node>
  </Node>
  <Node Prefab="parts/sign.xml" Position="-6 -6.2"><Label Text="distance"/></Node>
  <Node Prefab="parts/sign.xml" Position="-2 -6.2"><Label Text="revolute"/></Node>
  <Node Prefab="parts/sign.xml" Position="2 -6.2"><Label Text="prismatic"/></Node>
  <Node Prefab="parts/sign.xml" Position="6.5 -6.2"><Label Text="weld"/></Node>
  <Node Prefab="parts/player.xml" Position="-8.5 -0.81"/>
</Scene>
