<Scene Version="1">
  <Node Prefab="parts/caption.xml">
    <Node Name="Title"><Label Text="Water and heat"/></Node>
    <Node Name="Try">
      <Label Text="Both read the screen behind them: stand by the fire. The sky takes its colours from an array."/>
    </Node>
  </Node>
  <Node Prefab="parts/sunset.xml"/>
  <Node Prefab="parts/room.xml"/>
  <Node Prefab="parts/player.xml" Position="-1 -0.81"/>
  <Node Name="Fire" Position="-5 -0.2">
    <Particles2D Rate="60" Spread="30" Speed="2.2" Lifetime="0.9" Area="0.7 0.1" Texture="art/disc.png" Blend="add"
                 StartSize="0.7" EndSize="0.1" StartColor="#ff9030a0" EndColor="#d03e4200"/>
    <SpriteRenderer Size="3 5" Pivot="0.5 0.9" Order="3" Shader="shaders/heat.frag"/>
    <Uniform Name="Noise" Texture="art/noise.png"/>
  </Node>
  <Node Name="Water" Position="0 1">
    <SpriteRenderer Size="21 2.6" Tint="#2f6ab8" Order="4" Shader="shaders/water.frag"/>
    <Uniform Name="Grain" Value="64"/>
    <Uniform Name="Mirror" Value="0.8"/>
  </Node>
</Scene>
