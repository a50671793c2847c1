<Prefab Version="1">
  <Node Name="Orb" Prefab="prefabs/shots/bullet.xml">
    <Ballistic Speed="6" Damage="2" Knockback="4"/>
    <SpriteRenderer Frame="6"/>
  </Node>
</Prefab>
