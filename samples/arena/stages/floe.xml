<Prefab Version="1">
  <Node Name="Stage">
    <Script Class="Stage" Title="Aurora Floe" Grip="0.25">
      <Starts><Item>-6 3</Item><Item>6 3</Item><Item>-2 3</Item><Item>2 3</Item></Starts>
    </Script>
    <SpriteRenderer Texture="art/floe_sky.png" Order="-20"/>
    <Node Name="Weather">
      <Particles2D Area="34 18" MaxParticles="24" Rate="6" Lifetime="4" Spread="30" Order="-10"
                   Direction="100" Speed="2" StartSize="0.13" EndSize="0.13" StartColor="#f1eee2" EndColor="#b8e4f000"/>
    </Node>
    <Node Name="Ground" Prefab="prefabs/ground.xml" Position="0 3">
      <Collider2D Size="18 1.5"/>
      <SpriteRenderer Texture="art/floe_ground.png"/>
    </Node>
    <Node Name="Left" Prefab="prefabs/ledge.xml" Position="-4.5 0.25">
      <SpriteRenderer Texture="art/floe_ledge.png"/>
    </Node>
    <Node Name="Right" Prefab="prefabs/ledge.xml" Position="4.5 0.25">
      <SpriteRenderer Texture="art/floe_ledge.png"/>
    </Node>
  </Node>
</Prefab>
