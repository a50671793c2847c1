<Prefab Version="1">
  <Node Name="Coin" Prefab="presets/pickup.xml" Groups="coins">
    <SpriteRenderer Texture="art/disc.png" Size="0.6 0.6"/>
  </Node>
</Prefab>
