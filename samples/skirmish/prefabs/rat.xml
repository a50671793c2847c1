<Prefab Version="1">
  <Node Name="Rat" Prefab="prefabs/fighter.xml" Groups="raiders">
    <Health Team="1" Max="11"/>
    <Motion2D MaxSpeed="3.2"/>
    <AIMover StopDistance="5.5" SightRange="9"/>
    <RangedWeapon Rate="1" Spread="14"/>
    <Script Class="Raider"/>
    <Node Name="Body">
      <SpriteRenderer Texture="art/rat.png"/>
      <Node Name="Weapon"><SpriteRenderer Frame="4"/></Node>
    </Node>
  </Node>
</Prefab>
