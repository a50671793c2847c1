<Scene Version="1">
  <Node Name="Map">
    <TileMap Source="levels/rock.tsx" TileSize="1"/>
    <Script Class="Cavern"/>
  </Node>
  <Node Name="Mole" Position="1.5 1.5">
    <Collider2D Shape="circle" Size="0.6 0.6"/>
    <Motion2D Mode="topDown" MaxSpeed="6"/>
    <SpriteRenderer Size="0.6 0.6"/>
    <AIMover/>
  </Node>
  <Node Name="Camera" Position="4 2.5">
    <VirtualCamera2D/>
  </Node>
</Scene>
