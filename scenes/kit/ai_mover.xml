<Scene Version="1">
  <Node Prefab="parts/caption.xml">
    <Node Name="Title"><Label Text="AIMover"/></Node>
    <Node Name="Try">
      <Label Text="Steer with the arrows. The red one finds its way to you. X sends it into cover, and calls it out again."/>
    </Node>
  </Node>
  <Node Prefab="parts/room.xml"/>
  <Node Name="TopWall" Prefab="parts/block.xml" Position="0 -7" Scale="20 0.4"/>
  <Node Prefab="parts/block.xml" Position="-3 -4.8" Scale="0.6 4"/>
  <Node Prefab="parts/block.xml" Position="1 -2" Scale="0.6 4"/>
  <Node Prefab="parts/block.xml" Position="5 -3.6" Scale="1.4 1.4"/>
  <Node Name="Player" Prefab="parts/rover.xml" Position="-7 -4">
    <Script Class="Roamer" Dashes="false"/>
  </Node>
  <Node Name="Hunter" Prefab="parts/rover.xml" Tag="Enemy" Position="8 -2">
    <Motion2D MaxSpeed="4"/>
    <Health Team="1"/>
    <AIMover Target="../Player" StopDistance="1.5" CoverRange="14"/>
    <SpriteRenderer Tint="#d03e42"/>
    <Script Class="Hunter"/>
    <Label Offset="0 -24" FontSize="10" Color="#f1eee2" Text="{AIMover.Goal}"/>
  </Node>
</Scene>
