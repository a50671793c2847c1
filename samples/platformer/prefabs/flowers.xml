<Prefab Version="1">
  <Node Name="Flowers" Prefab="prefabs/grass.xml">
    <SpriteRenderer Frame="9"/>
  </Node>
</Prefab>
