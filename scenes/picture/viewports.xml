<Scene Version="1">
  <Node Prefab="parts/caption.xml">
    <Node Name="Title"><Label Text="Viewport2D"/></Node>
    <Node Name="Try">
      <Label Text="One half follows you and the other a crate. A third camera draws the map into a texture."/>
    </Node>
  </Node>
  <Node Prefab="parts/wall.xml" Scale="1.2 1.2">
    <SpriteRenderer Tint="#4a4668"/>
  </Node>
  <Node Name="Floor" Prefab="parts/block.xml" Position="0 3" Scale="52 6"/>
  <Node Prefab="parts/block.xml" Position="-20.5 -6" Scale="1 12"/>
  <Node Prefab="parts/block.xml" Position="20.5 -6" Scale="1 12"/>
  <Node Prefab="parts/crate.xml" Position="-7 -0.5"/>
  <Node Prefab="parts/crate.xml" Position="3 -0.5"/>
  <Node Prefab="parts/player.xml" Position="-2 -0.81"/>
  <Node Name="Left">
    <Viewport2D Size="0.5 1"/>
    <VirtualCamera2D Offset="0 -1.5"/>
    <CameraFollow2D Target="../Player"/>
  </Node>
  <Node Name="Right">
    <Viewport2D Position="0.5 0" Size="0.5 1"/>
    <VirtualCamera2D Offset="0 -1" Zoom="1.5"/>
    <CameraFollow2D Target="../Crate"/>
  </Node>
  <Node Name="Watcher" Position="0 -2">
    <Viewport2D Texture="@watch" TextureSize="520 88" Shakes="false"/>
    <VirtualCamera2D Zoom="0.38" MinOrder="-5" Background="#141220"/>
  </Node>
  <Node Name="Divider"><Image Anchor="bottom" Size="2 300" Tint="#f1eee2"/></Node>
  <Node Name="Map"><Image Anchor="bottom" Offset="0 -26" Size="260 44" Texture="@watch"/></Node>
</Scene>
