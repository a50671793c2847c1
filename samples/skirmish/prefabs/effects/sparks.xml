<Prefab Version="1">
  <Node Name="Sparks">
    <Particles2D Burst="5" Speed="5" Spread="360" Lifetime="0.25" StartSize="0.16" EndSize="0.06" StartColor="#f1eee2"
                 EndColor="#fcd054" Order="6"/>
    <Lifetime Seconds="0.3"/>
  </Node>
</Prefab>
