<Prefab Version="1">
  <Node Name="Puff">
    <Particles2D Burst="16" Spread="360" Speed="6" Damping="6" Lifetime="0.45" Variation="0.5"
                 StartSize="0.4" EndSize="0" StartColor="#f1eee2" EndColor="#f0823c" Order="3"/>
    <Lifetime Seconds="0.5"/>
  </Node>
</Prefab>
