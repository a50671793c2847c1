<Prefab Version="1">
  <Node Name="Room">
    <Node Name="Floor" Prefab="parts/block.xml" Position="0 1.5" Scale="21 3"/>
    <Node Name="LeftWall" Prefab="parts/block.xml" Position="-10.25 -5" Scale="1 10"/>
    <Node Name="RightWall" Prefab="parts/block.xml" Position="10.25 -5" Scale="1 10"/>
  </Node>
</Prefab>
