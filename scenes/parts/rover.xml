<Prefab Version="1">
  <Node Name="Rover" Prefab="presets/top_down_character.xml">
    <SpriteRenderer Texture="art/disc.png"/>
    <Script Class="Glance"/>
    <Node Name="Eye" Position="0.22 0">
      <SpriteRenderer Size="0.15 0.25" Tint="#141220"/>
    </Node>
  </Node>
</Prefab>
