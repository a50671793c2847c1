<Scene Version="1">
  <Node Prefab="parts/caption.xml">
    <Node Name="Title"><Label Text="Light2D"/></Node>
    <Node Name="Try">
      <Label Text="Carry your light along the wall, which has a normal map, past a cone and a textured light."/>
    </Node>
  </Node>
  <Node Name="Dusk"><AmbientLight Color="#24243c"/></Node>
  <Node Prefab="parts/wall.xml"/>
  <Node Prefab="parts/room.xml"/>
  <Node Name="Spot" Position="0 -6.4" Rotation="90">
    <Light2D Color="#8fd0ff" Intensity="2" Radius="9" Falloff="1" Angle="46" Feather="0.4"/>
    <Script Class="Spinner" Sway="24"/>
  </Node>
  <Node Name="Window" Position="6.2 -3.4" Rotation="-14">
    <Light2D Texture="art/window.png" Radius="2.9" Intensity="1.3" Height="6"/>
  </Node>
  <Node Prefab="parts/player.xml" Position="-6 -0.81">
    <Light2D Color="#ffb060" Intensity="1.8" Radius="6.5" Offset="0 -0.6" Flicker="0.15" Height="1.5"/>
  </Node>
</Scene>
