<Prefab Version="1">
  <Node Name="Guard" Prefab="prefabs/enemy.xml">
    <SpriteRenderer Texture="art/guard.png"/>
    <Health Max="5"/>
    <Script Class="Enemy" ChaseSpeed="3.4" Reach="2.4" LungeSpeed="11" Stubborn="true"/>
    <Script Class="Loot" Coins="3"/>
    <Script Class="Burnable"/>
  </Node>
</Prefab>
