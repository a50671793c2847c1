<Scene Version="1">
  <Node Name="Level"><TileMap Source="levels/forge.tmx"/></Node>
  <Node Name="Room" Prefab="prefabs/room.xml">
    <Node Name="Camera"><VirtualCamera2D LimitMax="32 17"/></Node>
    <Node Name="Arrival"><Node Name="Name"><Label Text="The Forge"/></Node></Node>
  </Node>
</Scene>
