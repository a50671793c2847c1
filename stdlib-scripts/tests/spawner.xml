<Scene Version="1">
  <Node Name="Nest" Position="5 5">
    <Script Class="Spawner" Prefab="tests/bat.xml" Delay="0.5" Interval="1" MaxAlive="2" Total="4" Radius="2"/>
  </Node>
</Scene>
