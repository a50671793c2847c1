<Prefab Version="1">
  <Node Name="Maple" Prefab="prefabs/tree.xml">
    <SpriteRenderer Frame="1"/>
  </Node>
</Prefab>
