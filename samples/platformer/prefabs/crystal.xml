<Prefab Version="1">
  <Node Name="Crystal">
    <SpriteRenderer Texture="art/crystal.png" Pivot="0.5 1" Lit="false"/>
    <Light2D Color="#58d8ff" Intensity="1.9" Radius="5.5" Offset="0 -0.8" Softness="6" Penetration="1.3"/>
  </Node>
</Prefab>
