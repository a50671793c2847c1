<Prefab Version="1">
  <Node Name="Spikes">
    <Hitbox2D Size="2 1"/>
    <SpriteRenderer Texture="art/spike.png" Size="2 1" Tiled="true" Tint="#d03e42"/>
    <Script Class="HitCounter"/>
    <Label Offset="0 -70" FontSize="10" Color="#a6adc0"/>
  </Node>
</Prefab>
