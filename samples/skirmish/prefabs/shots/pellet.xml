<Prefab Version="1">
  <Node Name="Pellet" Prefab="prefabs/shots/bullet.xml">
    <Ballistic Speed="15" Knockback="2"/>
    <SpriteRenderer Frame="1"/>
  </Node>
</Prefab>
