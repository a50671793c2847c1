<Scene Version="1">
  <Node Name="Level"><TileMap Source="levels/crypt.tmx"/></Node>
  <Node Name="Room" Prefab="prefabs/room.xml">
    <Node Name="Camera"><VirtualCamera2D LimitMax="24 13"/></Node>
    <Node Name="Arrival"><Node Name="Name"><Label Text="The Crypt"/></Node></Node>
  </Node>
</Scene>
