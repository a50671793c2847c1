<Scene Version="1">
  <Node Prefab="parts/caption.xml">
    <Node Name="Title"><Label Text="Parallax"/></Node>
    <Node Name="Try">
      <Label Text="Walk either way. The sky stays, the peaks creep, and the pines pass faster the nearer they are."/>
    </Node>
  </Node>
  <Node Name="Sky" Position="0 -3.6">
    <Parallax Factor="0 1"/>
    <SpriteRenderer Size="21 12" Tint="#3b2d63" Order="-9" Shader="shaders/bands.frag"/>
    <Uniform Name="Bands" Values="0.07 0.07 0.2,  0.27 0.17 0.4,  0.85 0.4 0.38,  1 0.75 0.45"/>
    <Node Name="Sun" Position="3.5 -1.2">
      <SpriteRenderer Texture="art/disc.png" Size="2 2" Tint="#fff0b8" Order="-8"/>
    </Node>
  </Node>
  <Node Name="Peaks" Position="0 -3">
    <Parallax Factor="0.15 1" Repeat="12 0"/>
    <SpriteRenderer Texture="art/peaks.png" Size="12 6" Tint="#6e4478" Order="-7"/>
  </Node>
  <Node Name="FarPines" Position="0 -1.5">
    <Parallax Factor="0.4 1" Repeat="6 0"/>
    <SpriteRenderer Texture="art/pines.png" Size="6 3" Tint="#47305f" Order="-6"/>
  </Node>
  <Node Name="NearPines" Position="0 -2">
    <Parallax Factor="0.7 1" Repeat="10 0"/>
    <SpriteRenderer Texture="art/pines.png" Size="10 5" Tint="#261e3e" Order="-5"/>
  </Node>
  <Node Name="Floor" Prefab="parts/block.xml" Position="0 1.5" Scale="102 3"/>
  <Node Prefab="parts/block.xml" Position="-40 -5" Scale="1 10"/>
  <Node Prefab="parts/block.xml" Position="40 -5" Scale="1 10"/>
  <Node Prefab="parts/player.xml" Position="0 -0.81"/>
  <Node Name="Camera">
    <VirtualCamera2D Priority="1" Background="#29263d" LimitMin="-51 -9.25" LimitMax="51 2"/>
    <CameraFollow2D Target="../Player"/>
  </Node>
</Scene>
