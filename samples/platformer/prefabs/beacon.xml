<Prefab Version="1">
  <Node Name="Beacon">
    <SpriteRenderer Texture="art/beacon.png" FrameSize="32 56" Pivot="0.5 1"/>
    <Animator/>
    <Pickup2D Size="3 8" Offset="0 -4" Tag="Player" Once="false"/>
    <Script Class="Beacon"/>
    <Node Name="Sparks" Position="0 -2.6" Enabled="false">
      <Particles2D Burst="20" Rate="14" Direction="-90" Spread="70" Speed="3" Lifetime="1.4" Variation="0.6" Area="0.8 0.4"
                   StartSize="0.16" EndSize="0.04" StartColor="#fcd054" EndColor="#d03e42"/>
    </Node>
  </Node>
</Prefab>
