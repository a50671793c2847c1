<Scene Version="1">
  <Node Prefab="parts/caption.xml">
    <Node Name="Title"><Label Text="Checkpoint2D"/></Node>
    <Node Name="Try">
      <Label Text="Pass the flags and touch the lava: you return at the green one. Walking back loses no progress."/>
    </Node>
  </Node>
  <Node Prefab="parts/room.xml"/>
  <Node Name="First" Prefab="parts/flag.xml" Position="-3 -1">
    <Checkpoint2D Priority="1"/>
    <Label Offset="0 -44" FontSize="10" Color="#a6adc0" Text="Priority {Checkpoint2D.Priority}"/>
  </Node>
  <Node Name="Second" Prefab="parts/flag.xml" Position="2 -1">
    <Checkpoint2D Priority="2"/>
    <Label Offset="0 -44" FontSize="10" Color="#a6adc0" Text="Priority {Checkpoint2D.Priority}"/>
  </Node>
  <Node Name="RightLava" Prefab="presets/kill_zone.xml" Position="9.25 -2" Rotation="90"/>
  <Node Name="LeftLava" Prefab="presets/kill_zone.xml" Position="-9.25 -2" Rotation="90"/>
  <Node Prefab="parts/player.xml" Position="-6 -0.81">
    <Script Class="Flinch"/>
  </Node>
</Scene>
