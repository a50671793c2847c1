<Prefab Version="1">
  <Node Name="Puff">
    <Particles2D Burst="16" Lifetime="0.5" Speed="4" Spread="360" Damping="5" Variation="0.5" StartSize="0.45" EndSize="0.06"
                 StartColor="#f1eee2" EndColor="#6d708c" Order="3"/>
    <Lifetime Seconds="0.5" Despawn="true"/>
  </Node>
</Prefab>
