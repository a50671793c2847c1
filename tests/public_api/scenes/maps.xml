<Scene Version="1">
  <Node Name="Rooms">
    <TileMap Source="levels/rooms.ldtk" Level="Second" InPlace="true"/>
  </Node>
  <Node Name="Roads">
    <TileMap Source="levels/roads.tsx"/>
  </Node>
</Scene>
