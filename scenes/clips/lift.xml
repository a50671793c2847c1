<Scene Version="1">
  <Node Prefab="parts/caption.xml">
    <Node Name="Title"><Label Text="A lift's clip"/></Node>
    <Node Name="Try">
      <Label Text="Step on the lift and ride it to the ledge. A looping clip moves it, with no script."/>
    </Node>
  </Node>
  <Node Prefab="parts/room.xml"/>
  <Node Name="Lift" Prefab="presets/moving_platform.xml" Position="0 0.25">
    <Collider2D OneWay="true"/>
    <Animator Clip="anim/lift.xml"/>
  </Node>
  <Node Name="Ledge" Prefab="parts/block.xml" Position="5.8 -2" Scale="8.5 4"/>
  <Node Prefab="parts/player.xml" Position="-3 -0.81"/>
</Scene>
