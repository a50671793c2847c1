<Prefab Version="1">
  <Node Name="Feathers">
    <!-- Particles take the tint of this sprite. -->
    <SpriteRenderer Visible="false"/>
    <Particles2D Texture="art/feather.png" Burst="5" MaxParticles="5" Lifetime="0.9" Speed="9" Damping="5" Gravity="0 7"
                 Spin="400" StartSize="0.5" EndSize="0.4" Order="6"/>
    <Lifetime Seconds="0.9"/>
  </Node>
</Prefab>
