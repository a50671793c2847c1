<Prefab Version="1">
  <Node Name="Bush" Prefab="prefabs/pot.xml">
    <SpriteRenderer Frame="3"/>
  </Node>
</Prefab>
