<Prefab Version="1">
  <Node Name="Reeds" Prefab="prefabs/grass.xml">
    <SpriteRenderer Frame="11"/>
  </Node>
</Prefab>
