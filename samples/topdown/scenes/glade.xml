<Scene Version="1">
  <Node Name="Level"><TileMap Source="levels/glade.tmx"/></Node>
  <Node Name="Room" Prefab="prefabs/room.xml">
    <Script Class="Room" Music="music/glade.ogg"/>
    <Node Name="Camera"><VirtualCamera2D LimitMax="30 19"/></Node>
    <Node Name="Arrival"><Node Name="Name"><Label Text="Coldhearth Glade"/></Node></Node>
  </Node>
</Scene>
