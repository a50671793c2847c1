<Prefab Version="1">
  <Node Name="Glowcap" Prefab="prefabs/grass.xml">
    <SpriteRenderer Frame="10"/>
  </Node>
</Prefab>
