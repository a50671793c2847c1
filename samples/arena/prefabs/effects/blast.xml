<Prefab Version="1">
  <Node Name="Blast">
    <Particles2D Texture="art/blast.png" Columns="6" Burst="1" MaxParticles="1" Lifetime="0.42" Speed="0" Variation="0"
                 StartSize="6" EndSize="6" EndColor="#ffffff" Order="7"/>
    <Lifetime Seconds="0.5"/>
  </Node>
</Prefab>
