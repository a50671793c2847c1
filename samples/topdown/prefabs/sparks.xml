<Prefab Version="1">
  <Node Name="Sparks">
    <Particles2D Burst="9" Lifetime="0.25" Speed="7" Spread="360" Damping="6" Variation="0.5" StartSize="0.2" EndSize="0.06"
                 StartColor="#f1eee2" EndColor="#f0823c" Order="3"/>
    <Lifetime Seconds="0.3" Despawn="true"/>
  </Node>
</Prefab>
