<Scene Version="1">
  <Node Name="Map">
    <TileMap Source="levels/world.ldtk" Level="Hall" InPlace="true"/>
  </Node>
  <Node Name="Player" Tag="Player" Position="3 3.5">
    <Collider2D Size="0.6 0.9"/>
    <Motion2D MaxSpeed="6"/>
    <SpriteRenderer Size="0.6 0.9"/>
    <SavePosition/>
    <Script Class="Walker" Map="/Map"/>
    <Node Name="Camera">
      <CameraFollow2D/>
    </Node>
  </Node>
</Scene>
