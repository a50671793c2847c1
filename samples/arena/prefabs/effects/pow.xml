<Prefab Version="1">
  <Node Name="Pow">
    <Particles2D Texture="art/pow.png" Columns="4" Burst="1" MaxParticles="1" Lifetime="0.2" Speed="0" Variation="0"
                 StartSize="2.5" EndSize="2.5" EndColor="#ffffff" Order="7"/>
    <Lifetime Seconds="0.25"/>
  </Node>
</Prefab>
