<Prefab Version="1">
  <Node Name="Imp" Prefab="prefabs/enemy.xml">
    <SpriteRenderer Texture="art/imp.png"/>
    <Health Max="3"/>
    <Script Class="Enemy" Sight="6.5" Reach="5" WindupTime="0.6" AttackTime="1.4" ThrowsFire="true"/>
    <Script Class="Loot" Coins="2" HeartChance="0.35"/>
  </Node>
</Prefab>
