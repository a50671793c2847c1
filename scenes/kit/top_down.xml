<Scene Version="1">
  <Node Prefab="parts/caption.xml">
    <Node Name="Title"><Label Text="Motion2D, top-down"/></Node>
    <Node Name="Try">
      <Label Text="Steer with the arrows and slide along the walls. X dashes."/>
    </Node>
  </Node>
  <Node Prefab="parts/room.xml"/>
  <Node Name="TopWall" Prefab="parts/block.xml" Position="0 -7" Scale="20 0.4"/>
  <Node Name="Diamond" Prefab="parts/block.xml" Position="0 -3.4" Rotation="45" Scale="2 2"/>
  <Node Name="Pillar" Position="5 -3.4">
    <Collider2D Shape="circle" Size="2 2"/>
    <SpriteRenderer Texture="art/disc.png" Size="2 2" Tint="#444260"/>
  </Node>
  <Node Name="Player" Prefab="presets/top_down_character.xml" Position="-6 -3">
    <Motion2D FaceMovement="true"/>
    <SpriteRenderer Texture="art/disc.png"/>
    <Script Class="Roamer"/>
    <Node Name="Eye" Position="0.22 0">
      <SpriteRenderer Size="0.15 0.25" Tint="#141220"/>
    </Node>
  </Node>
</Scene>
