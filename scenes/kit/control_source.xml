<Scene Version="1">
  <Node Prefab="parts/caption.xml">
    <Node Name="Title"><Label Text="ControlSource"/></Node>
    <Node Name="Try">
      <Label Text="You steer one with the arrows, and the AI follows with the other. X swaps the drivers."/>
    </Node>
  </Node>
  <Node Prefab="parts/room.xml"/>
  <Node Name="TopWall" Prefab="parts/block.xml" Position="0 -7" Scale="20 0.4"/>
  <Node Prefab="parts/block.xml" Position="0 -3.4" Rotation="45" Scale="2 2"/>
  <Node Name="Blue" Prefab="parts/rover.xml" Position="-5 -3">
    <AIMover Target="../Green" StopDistance="2"/>
    <ControlSource Driver="player"/>
    <Script Class="SwapDriver"/>
    <Label Offset="0 -24" FontSize="10" Color="#f1eee2" Text="{ControlSource.Driver}"/>
  </Node>
  <Node Name="Green" Prefab="parts/rover.xml" Position="5 -4">
    <AIMover Target="../Blue" StopDistance="2"/>
    <ControlSource Driver="ai"/>
    <SpriteRenderer Tint="#7cbc54"/>
    <Script Class="SwapDriver"/>
    <Label Offset="0 -24" FontSize="10" Color="#f1eee2" Text="{ControlSource.Driver}"/>
  </Node>
</Scene>
