<Scene Version="1">
  <Node Name="Map">
    <TileMap Source="levels/world.ldtk" Level="0"/>
  </Node>
</Scene>
