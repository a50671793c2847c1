<Prefab Version="1">
  <Node Name="Glow">
    <SpriteRenderer Texture="art/glow.png" Blend="add" Order="1"/>
    <Particles2D Rate="4" Area="0.4 0.1" Lifetime="1.2" Speed="1.2" Direction="-90" Spread="40" StartSize="0.08" EndSize="0.06"
                 StartColor="#fcd054" EndColor="#d03e4200" Order="2"/>
  </Node>
</Prefab>
