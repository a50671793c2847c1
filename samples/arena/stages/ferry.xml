<Prefab Version="1">
  <Node Name="Stage">
    <Script Class="Stage" Title="Sunset Ferry">
      <Starts><Item>-8 2.5</Item><Item>8 2.5</Item><Item>-5 2.5</Item><Item>5 2.5</Item></Starts>
    </Script>
    <SpriteRenderer Texture="art/ferry_sky.png" Order="-20"/>
    <Node Name="Weather">
      <Particles2D Area="34 18" MaxParticles="24" Rate="6" Lifetime="4" Spread="30" Order="-10"
                   Direction="180" Speed="7" StartSize="0.1" EndSize="0.06" StartColor="#fcd054" EndColor="#f0823c00"/>
    </Node>
    <Node Name="Port" Prefab="prefabs/ground.xml" Position="-6.5 2.5">
      <Collider2D Size="8 1.5"/>
      <SpriteRenderer Texture="art/ferry_ground.png"/>
    </Node>
    <Node Name="Starboard" Prefab="prefabs/ground.xml" Position="6.5 2.5">
      <Collider2D Size="8 1.5"/>
      <SpriteRenderer Texture="art/ferry_ground.png"/>
    </Node>
    <Node Name="Shuttle" Prefab="prefabs/ledge.xml" Position="0 -0.25">
      <SpriteRenderer Texture="art/ferry_ledge.png"/>
      <RigidBody2D Type="kinematic"/>
      <Script Class="Sway" Reach="6 0" Seconds="9"/>
    </Node>
    <Node Name="High" Prefab="prefabs/ledge.xml" Position="0 -3">
      <SpriteRenderer Texture="art/ferry_ledge.png"/>
      <RigidBody2D Type="kinematic"/>
      <Script Class="Sway" Reach="-6 0" Seconds="9"/>
    </Node>
  </Node>
</Prefab>
