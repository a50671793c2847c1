<Prefab Version="1">
  <Node Name="Stoat" Prefab="prefabs/rat.xml">
    <Health Max="8"/>
    <Motion2D MaxSpeed="3.8"/>
    <AIMover StopDistance="8.5" SightRange="10"/>
    <RangedWeapon Projectile="prefabs/shots/bolt.xml" Rate="0.45" Range="10" Spread="2"/>
    <Script Class="Fighter" ShotSound="Bow"/>
    <Node Name="Body">
      <SpriteRenderer Texture="art/stoat.png"/>
      <Node Name="Weapon"><SpriteRenderer Frame="6"/></Node>
    </Node>
  </Node>
</Prefab>
