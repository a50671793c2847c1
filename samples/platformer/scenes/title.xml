<Scene Version="1">
  <Node Prefab="prefabs/meadow_backdrop.xml"/>
  <Node Name="Hill" Position="-10 -5.625">
    <TileMap Source="levels/title.tmx"/>
    <Script Class="Jukebox" Music="music/meadow.ogg"/>
    <Node Name="Fox" Position="4 9">
      <SpriteRenderer Texture="art/fox.png" FrameSize="48 32" Pivot="0.5 0.97" Order="2"/>
      <Animator Clip="anim/fox_idle.xml"/>
    </Node>
  </Node>
  <Node Name="Logo"><Image Anchor="top" Offset="0 20" Texture="art/logo.png"/></Node>
  <Node Name="Motto">
    <Label Anchor="top" Offset="0 60" Text="Light the three beacons before nightfall"
           Font="menus/pixel.ttf" FontSize="8" Color="#f1eee2" Outline="1" OutlineColor="#141220"/>
  </Node>
  <Node Name="Title" Prefab="menus/title.xml">
    <Script Class="TitleMenu" FirstScene="scenes/level1.xml"/>
    <Node Name="Main"><Panel Offset="0 -30"/></Node>
  </Node>
</Scene>
