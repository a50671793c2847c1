<Scene Version="1">
  <Node Name="Hero" Position="1 2">
    <Health Max="5"/>
    <Script Class="Hero"/>
    <Node Name="Sword" Position="0.5 0"/>
  </Node>
  <Node Name="Doomed"><Health/></Node>
  <Node Name="Left"><Script Class="Follower"/></Node>
  <Node Name="Right"><Script Class="Follower"/></Node>
</Scene>
