<Scene Version="1">
  <Node Prefab="parts/caption.xml">
    <Node Name="Title"><Label Text="PostEffect"/></Node>
    <Node Name="Try">
      <Label Text="X adds the library's effects one by one: {/Effects/EffectChain.Applied}"/>
    </Node>
  </Node>
  <Node Prefab="parts/sunset.xml"/>
  <Node Prefab="parts/room.xml"/>
  <Node Prefab="parts/player.xml" Position="-4 -0.81"/>
  <Node Name="Fireflies" Position="0 -2">
    <Particles2D Rate="8" Burst="14" Area="18 3" Speed="0.4" Lifetime="4" Texture="art/disc.png" StartSize="0.22" EndSize="0.1"
                 StartColor="#e8ffa0" EndColor="#e8ffa000"/>
  </Node>
  <Node Name="Effects">
    <Script Class="EffectChain"/>
    <Node Prefab="effects/Bloom/Bloom.xml"/>
    <Node Prefab="effects/ColorGrading/ColorGrading.xml" Enabled="false">
      <Uniform Name="Table" Texture="effects/ColorGrading/neutral.png"/>
      <Uniform Name="Contrast" Value="1.15"/>
      <Uniform Name="Saturation" Value="0.6"/>
      <Uniform Name="Shadows" Color="#a0e8ff"/>
    </Node>
    <Node Prefab="effects/Vignette/Vignette.xml" Enabled="false"/>
    <Node Prefab="effects/Crt/Crt.xml" Enabled="false"/>
  </Node>
</Scene>
