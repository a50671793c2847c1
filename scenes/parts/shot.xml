<Prefab Version="1">
  <Node Name="Shot" Tag="Shot">
    <Ballistic Speed="12"/>
    <SpriteRenderer Texture="art/disc.png" Size="0.25 0.25" Tint="#fcd054"/>
    <Particles2D Rate="60" Speed="0.3" Lifetime="0.25" Texture="art/disc.png" EndSize="0.05" StartColor="#ffffffa0"/>
  </Node>
</Prefab>
