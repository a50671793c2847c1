<Prefab Version="1">
  <Node Name="Bubble" Prefab="prefabs/shots/bullet.xml">
    <Ballistic Speed="12" Knockback="4"/>
    <SpriteRenderer Frame="3"/>
  </Node>
</Prefab>
