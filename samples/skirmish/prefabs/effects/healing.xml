<Prefab Version="1">
  <Node Name="Healing" Prefab="prefabs/effects/sparks.xml">
    <Particles2D Burst="14" Speed="2" Gravity="0 -5" Area="0.8 0.8" Lifetime="0.7" StartSize="0.22" EndColor="#7cbc54"/>
    <Lifetime Seconds="0.7"/>
  </Node>
</Prefab>
