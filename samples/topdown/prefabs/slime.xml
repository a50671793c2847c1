<Prefab Version="1">
  <Node Name="Slime" Prefab="prefabs/enemy.xml">
    <SpriteRenderer Texture="art/slime.png"/>
    <Health Max="2"/>
    <Script Class="Enemy" PatrolSpeed="1" ChaseSpeed="2.2" Sight="4.5"/>
    <Script Class="Burnable"/>
  </Node>
</Prefab>
