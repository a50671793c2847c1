<Scene Version="1">
  <Node Prefab="parts/caption.xml">
    <Node Name="Title"><Label Text="Occluder2D"/></Node>
    <Node Name="Try">
      <Label Text="Steer your light between the shapes. X turns the shadows off and on."/>
    </Node>
  </Node>
  <Node Name="Night"><AmbientLight Color="#202036"/></Node>
  <Node Prefab="parts/wall.xml"><SpriteRenderer Tint="#a8a0a8"/></Node>
  <Node Name="Pillar" Position="-5.5 -4.2">
    <Collider2D Shape="circle" Size="1.4 1.4"/>
    <Occluder2D Size="1.4 1.4" Round="true"/>
    <SpriteRenderer Texture="art/disc.png" Size="1.4 1.4" Tint="#a6adc0"/>
  </Node>
  <Node Name="Box" Prefab="parts/block.xml" Position="-3.6 -0.8" Rotation="20" Scale="1.3 1.3">
    <Occluder2D/>
    <SpriteRenderer Tint="#b07446"/>
  </Node>
  <Node Name="Star" Position="2 -3.2">
    <Occluder2D Points="0 -1.3, 0.35 -0.35, 1.3 0, 0.35 0.35, 0 1.3, -0.35 0.35, -1.3 0, -0.35 -0.35"/>
    <Polygon2D Points="0 -1.3, 0.35 -0.35, 1.3 0, 0.35 0.35, 0 1.3, -0.35 0.35, -1.3 0, -0.35 -0.35" Color="#f1eee2"/>
    <Script Class="Spinner" Speed="20"/>
  </Node>
  <Node Name="Lamp" Position="6.5 -2">
    <Light2D Color="#58b8ff" Intensity="1.6" Radius="9" Falloff="1.8" Softness="4"/>
    <SpriteRenderer Texture="art/disc.png" Size="0.3 0.3" Lit="false"/>
  </Node>
  <Node Name="Player" Prefab="presets/top_down_character.xml" Position="-2 -3.4">
    <SpriteRenderer Texture="art/disc.png" Size="0.5 0.5" Tint="#fff0c0" Lit="false"/>
    <Light2D Color="#ffb060" Intensity="1.8" Radius="9" Falloff="1.8"/>
    <Script Class="Roamer"/>
    <Script Class="ShadowSwitch"/>
  </Node>
</Scene>
