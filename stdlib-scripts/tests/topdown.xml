<Scene Version="1">
  <Node Name="Player" Prefab="tests/soldier.xml">
    <ControlSource Driver="player"/>
    <Script Class="TopDownPlayer"/>
  </Node>
  <Node Name="Post" Position="20 20"/>
  <Node Name="Dog" Prefab="tests/soldier.xml" Position="26 28">
    <Script Class="Follower" Target="../Post"/>
  </Node>
  <Node Name="Guard" Prefab="tests/soldier.xml" Position="-20 0">
    <Script Class="Patroller" Heading="0 1" Distance="2" Pause="0.5"/>
  </Node>
</Scene>
