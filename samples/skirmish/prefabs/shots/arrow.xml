<Prefab Version="1">
  <Node Name="Arrow" Prefab="prefabs/shots/bullet.xml">
    <Ballistic Speed="26" Damage="4" Knockback="6"/>
    <SpriteRenderer Frame="2"/>
  </Node>
</Prefab>
