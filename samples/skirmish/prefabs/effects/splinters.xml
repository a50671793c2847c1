<Prefab Version="1">
  <Node Name="Splinters" Prefab="prefabs/effects/sparks.xml">
    <Particles2D Burst="18" Speed="7" Gravity="0 16" Lifetime="0.5" StartSize="0.3" StartColor="#e8b680" EndColor="#744636"/>
    <Lifetime Seconds="0.5"/>
  </Node>
</Prefab>
