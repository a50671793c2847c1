<Prefab Version="1">
  <Node Name="Pebble" Prefab="prefabs/shots/bullet.xml">
    <Ballistic Speed="8" Damage="2"/>
    <SpriteRenderer Frame="4"/>
  </Node>
</Prefab>
