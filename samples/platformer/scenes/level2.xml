<Scene Version="1">
  <Node Prefab="prefabs/cave_backdrop.xml"/>
  <Node Name="Level">
    <TileMap Source="levels/level2.tmx"/>
    <Script Class="Level" Title="Glimmer Caves" Music="music/cave.ogg" Next="scenes/level3.xml"/>
  </Node>
  <Node Name="Player" Prefab="prefabs/player.xml" Position="4 11.39"/>
  <Node Name="Camera">
    <VirtualCamera2D LimitMin="0 0" LimitMax="128 28" Offset="0 -0.8"/>
    <CameraFollow2D Target="../Player" DeadZone="1 2" Smoothing="0.18" LookAhead="0.3 0"/>
  </Node>
  <Node Name="Edges">
    <Collider2D Size="1 200" Offset="-0.5 0"/>
    <Collider2D Size="1 200" Offset="128.5 0"/>
  </Node>
  <Node Prefab="prefabs/hud.xml"/>
  <Node Prefab="menus/pause.xml"/>
  <Node Prefab="prefabs/door.xml" Position="2.2 12">
    <Script Class="Door" To="scenes/grotto.xml"/>
  </Node>
</Scene>
