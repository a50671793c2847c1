<Prefab Version="1">
  <Node Name="Flag" Prefab="presets/checkpoint.xml">
    <SpriteRenderer Size="0.1 2" Tint="#a6adc0"/>
    <Script Class="Flag"/>
    <Node Name="Cloth" Position="0.45 -0.7">
      <SpriteRenderer Size="0.8 0.5" Tint="#6d708c"/>
    </Node>
  </Node>
</Prefab>
