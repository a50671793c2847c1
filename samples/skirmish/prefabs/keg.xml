<Prefab Version="1">
  <Node Name="Keg" Prefab="prefabs/crate.xml">
    <Health Max="3"/>
    <SpriteRenderer Frame="1"/>
    <Script Class="Breakable" Remains="prefabs/effects/blast.xml"/>
  </Node>
</Prefab>
