<Scene Version="1">
  <Node Prefab="parts/caption.xml">
    <Node Name="Title"><Label Text="Separation2D"/></Node>
    <Node Name="Try">
      <Label Text="Steer with the arrows and wade through the crowd. The nearest six turn gold."/>
    </Node>
  </Node>
  <Node Prefab="parts/room.xml"/>
  <Node Name="TopWall" Prefab="parts/block.xml" Position="0 -7" Scale="20 0.4"/>
  <Node Name="Pillar" Position="0 -3.4">
    <Collider2D Shape="circle" Size="2 2"/>
    <SpriteRenderer Texture="art/disc.png" Size="2 2" Tint="#444260"/>
  </Node>
  <Node Name="Player" Prefab="presets/top_down_character.xml" Position="-6 -3">
    <Collider2D Mask="1"/>
    <Separation2D Radius="0.4" Weight="50"/>
    <SpriteRenderer Texture="art/disc.png"/>
    <Script Class="Roamer"/>
    <Script Class="PiedPiper"/>
  </Node>
</Scene>
