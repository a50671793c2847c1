<Scene Version="1">
  <Node Prefab="parts/caption.xml">
    <Node Name="Title"><Label Text="Cameras"/></Node>
    <Node Name="Try">
      <Label Text="The camera follows you and looks ahead. Walk right for a closer one to take over. X shakes the view."/>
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
  <Node Name="Camera">
    <VirtualCamera2D Priority="1" Offset="0 -2" LimitMin="-21 -12" LimitMax="21 3"/>
    <CameraFollow2D Target="../Player" DeadZone="1.5 2" LookAhead="0.4 0"/>
  </Node>
  <Node Name="CloseUp" Position="12 -1.6">
    <VirtualCamera2D Zoom="1.8" BlendTime="0.7"/>
    <SpriteRenderer Texture="art/gear.png" Size="2 2" Order="-1"/>
    <Script Class="Director"/>
  </Node>
</Scene>
