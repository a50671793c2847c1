<Prefab Version="1">
  <Node Name="Out">
    <!-- Particles take the tint of this sprite. -->
    <SpriteRenderer Visible="false"/>
    <Particles2D Texture="art/feather.png" Burst="36" MaxParticles="36" Lifetime="1" Speed="34" Direction="0" Spread="45"
                 Variation="0.8" Damping="3" Spin="500" StartSize="1.1" EndSize="0.5" Order="9"/>
    <Lifetime Seconds="1"/>
  </Node>
</Prefab>
