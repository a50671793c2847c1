<Prefab Version="1">
  <Node Name="Pot" Prefab="prefabs/prop.xml">
    <SpriteRenderer Frame="2"/>
    <Health Max="1" Team="2" DestroyOnDeath="true"/>
    <Hurtbox2D Size="0.7 0.7" Offset="0 -0.25"/>
    <Script Class="Loot" HeartChance="0.3"/>
  </Node>
</Prefab>
