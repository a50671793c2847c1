<Scene Version="1">
  <Node Name="Level">
    <TileMap Source="levels/grotto.tmx"/>
    <AmbientLight Color="#3c4078"/>
    <Script Class="Level" Title="Lantern Grotto" Music="music/cave.ogg"/>
    <Script Class="Grotto"/>
  </Node>
  <Node Prefab="prefabs/door.xml" Position="2.2 11">
    <Script Class="Door" To="scenes/level2.xml"/>
  </Node>
  <Node Name="Player" Prefab="prefabs/player.xml" Position="4 10.39">
    <Light2D Color="#ffe2c0" Intensity="0.45" Radius="4.5" Falloff="1" Offset="0 -0.2" Softness="6" Penetration="1"/>
  </Node>
  <Node Name="Water" Position="26.5 14.6">
    <SpriteRenderer Size="31 2.8" Tint="#3aa6d8" Order="4" Shader="shaders/water.frag"/>
  </Node>
  <Node Name="Motes" Position="26 8">
    <Particles2D Rate="14" Area="50 10" Speed="0.25" Lifetime="5" StartSize="0.07" EndSize="0.07" StartColor="#ffffffb0" Order="3"/>
  </Node>
  <Node Name="Camera">
    <VirtualCamera2D LimitMin="0 0" LimitMax="52 18" Offset="0 -0.3"/>
    <CameraFollow2D Target="../Player" DeadZone="1 2" Smoothing="0.18" LookAhead="0.3 0"/>
  </Node>
  <Node Prefab="effects/Bloom/Bloom.xml"/>
  <Node Prefab="effects/Vignette/Vignette.xml"/>
  <Node Prefab="prefabs/hud.xml"/>
  <Node Prefab="menus/pause.xml"/>
</Scene>
