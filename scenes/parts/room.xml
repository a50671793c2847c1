<Prefab Version="1">
  <Node Name="Room">
    <Node Name="Floor" Prefab="parts/block.xml" Position="0 1.5" Scale="21 3"/>
    <Node Name="LeftWall" Prefab="parts/block.xml" Position="-10.25 -5" Scale="1 10"/>
    <Node Name="RightWall" Prefab="parts/block.xml" Position="10.25 -5" Scale="1 10"/>
    <!-- Above the view. A character that rides a thrown body would otherwise get over the walls. -->
    <Node Name="Ceiling" Position="0 -10.5"><Collider2D Size="21.5 1"/></Node>
  </Node>
</Prefab>
