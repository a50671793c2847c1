<Prefab Version="1">
  <Node Name="Stage">
    <Script Class="Stage" Title="Clover Isle">
      <Starts><Item>-5 2.5</Item><Item>5 2.5</Item><Item>-1.6 2.5</Item><Item>1.6 2.5</Item></Starts>
    </Script>
    <SpriteRenderer Texture="art/isle_sky.png" Order="-20"/>
    <Node Name="Weather">
      <Particles2D Area="34 18" MaxParticles="24" Rate="6" Lifetime="4" Spread="30" Order="-10"
                   Direction="15" Speed="2" Spin="200" StartSize="0.15" EndSize="0.15" StartColor="#dc80ac" EndColor="#f1eee200"/>
    </Node>
    <Node Name="Ground" Prefab="prefabs/ground.xml" Position="0 2.5">
      <Collider2D Size="16 1.5"/>
      <SpriteRenderer Texture="art/isle_ground.png"/>
    </Node>
    <Node Name="Left" Prefab="prefabs/ledge.xml" Position="-5 -0.25">
      <SpriteRenderer Texture="art/isle_ledge.png"/>
    </Node>
    <Node Name="Right" Prefab="prefabs/ledge.xml" Position="5 -0.25">
      <SpriteRenderer Texture="art/isle_ledge.png"/>
    </Node>
    <Node Name="Top" Prefab="prefabs/ledge.xml" Position="0 -3">
      <SpriteRenderer Texture="art/isle_ledge.png"/>
    </Node>
  </Node>
</Prefab>
