<Prefab Version="1">
  <Node Name="Splinters">
    <Particles2D Burst="12" MaxParticles="12" Lifetime="0.6" Speed="10" Gravity="0 30" Spin="500" Area="0.8 0.8"
                 StartSize="0.3" EndSize="0.12" StartColor="#e8b680" EndColor="#744636" Order="6"/>
    <Lifetime Seconds="0.6"/>
  </Node>
</Prefab>
