<Scene Version="1">
  <Node Prefab="parts/caption.xml">
    <Node Name="Title"><Label Text="SoundEmitter2D"/></Node>
    <Node Name="Try">
      <Label Text="Walk about and listen: the waterfall and the bee fade and pan. X turns the water off and on."/>
    </Node>
  </Node>
  <Node Name="Waterfall" Position="-6 -3">
    <SoundEmitter2D Event="Water"/>
    <Script Class="Faucet"/>
    <Label Offset="0 114" FontSize="10" Color="#a6adc0" Order="5" Text="Playing: {SoundEmitter2D.Playing}"/>
    <Node Name="Spout" Position="0 -2.6">
      <SpriteRenderer Size="1.8 0.5" Tint="#6d708c" Order="1"/>
    </Node>
    <Node Name="Water" Position="0 -2.5">
      <Particles2D Rate="220" Area="1.3 0.1" Direction="90" Spread="8" Gravity="0 10" Lifetime="1.1" Variation="0.15"
                   Texture="art/disc.png" StartSize="0.3" StartColor="#3a70b0" EndColor="#d8f0ff" Order="-1"/>
    </Node>
  </Node>
  <Node Name="Bee" Position="4 -3">
    <SoundEmitter2D Event="Buzz"/>
    <RigidBody2D Type="kinematic"/>
    <Script Class="Shuttle" Velocity="2 0" Seconds="2"/>
    <SpriteRenderer Texture="art/disc.png" Size="0.7 0.5" Tint="#fcd054"/>
    <Node Name="Stripe"><SpriteRenderer Size="0.14 0.48" Tint="#141220"/></Node>
    <Node Name="Wing" Position="0 -0.35"><SpriteRenderer Texture="art/disc.png" Size="0.3 0.4" Tint="#f1eee2a0"/></Node>
  </Node>
  <Node Name="Floor" Prefab="parts/block.xml" Position="0 1.5" Scale="46 3"/>
  <Node Prefab="parts/block.xml" Position="-12 -5" Scale="1 10"/>
  <Node Prefab="parts/block.xml" Position="12 -5" Scale="1 10"/>
  <Node Prefab="parts/player.xml" Position="0 -0.81"/>
  <Node Name="Camera">
    <VirtualCamera2D Priority="1" Background="#29263d" LimitMin="-23 -9.25" LimitMax="23 2"/>
    <CameraFollow2D Target="../Player"/>
  </Node>
</Scene>
