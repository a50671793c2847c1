<Scene Version="1">
  <Node Name="Level"><TileMap Source="levels/lair.tmx"/></Node>
  <Node Name="Room" Prefab="prefabs/room.xml">
    <Node Name="Camera"><VirtualCamera2D Offset="0 -1.8" LimitMax="22 15"/></Node>
    <Node Name="Arrival"><Node Name="Name"><Label Text="The Throne of Cinders"/></Node></Node>
  </Node>
</Scene>
