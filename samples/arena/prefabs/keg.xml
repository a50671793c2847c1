<Prefab Version="1">
  <Node Name="Keg" Prefab="prefabs/crate.xml">
    <SpriteRenderer Frame="2"/>
    <Script Class="Crate" Explosive="true"/>
  </Node>
</Prefab>
