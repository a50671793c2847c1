<Scene Version="1">
  <Node Prefab="prefabs/summit_backdrop.xml"/>
  <Node Name="Level">
    <TileMap Source="levels/level3.tmx"/>
    <Script Class="Level" Title="The Last Beacon" Music="music/summit.ogg" Next="scenes/ending.xml"/>
  </Node>
  <Node Name="Player" Prefab="prefabs/player.xml" Position="5 28.39"/>
  <Node Name="Camera">
    <VirtualCamera2D LimitMin="0 0" LimitMax="122 34" Offset="0 -0.8"/>
    <CameraFollow2D Target="../Player" DeadZone="1 2" Smoothing="0.18" LookAhead="0.3 0"/>
  </Node>
  <Node Name="Edges">
    <Collider2D Size="1 200" Offset="-0.5 0"/>
    <Collider2D Size="1 200" Offset="122.5 0"/>
  </Node>
  <Node Prefab="prefabs/hud.xml"/>
  <Node Prefab="menus/pause.xml"/>
</Scene>
