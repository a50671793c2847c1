<Scene Version="1">
  <Node Name="Level"><TileMap Source="levels/hall.tmx"/></Node>
  <Node Name="Room" Prefab="prefabs/room.xml">
    <Node Name="Camera"><VirtualCamera2D LimitMax="26 16"/></Node>
    <Node Name="Arrival"><Node Name="Name"><Label Text="The Great Hall"/></Node></Node>
  </Node>
</Scene>
