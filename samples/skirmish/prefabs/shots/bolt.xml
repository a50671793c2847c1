<Prefab Version="1">
  <Node Name="Bolt" Prefab="prefabs/shots/bullet.xml">
    <Ballistic Speed="14" Damage="4" Knockback="5"/>
    <SpriteRenderer Frame="5"/>
  </Node>
</Prefab>
