<Scene Version="1">
  <Node Name="Floor" Position="0 0.5">
    <Collider2D Size="40 1"/>
  </Node>
  <Node Name="Player" Prefab="presets/platformer_character.xml" Position="0 -0.81"/>
</Scene>
