<Prefab Version="1">
  <Node Name="Stage">
    <Script Class="Stage" Title="Cinder Peak">
      <Starts><Item>-3.6 2.5</Item><Item>3.6 2.5</Item><Item>-1.2 2.5</Item><Item>1.2 2.5</Item></Starts>
    </Script>
    <SpriteRenderer Texture="art/cinder_sky.png" Order="-20"/>
    <Node Name="Weather">
      <Particles2D Area="34 18" MaxParticles="24" Rate="6" Lifetime="4" Spread="30" Order="-10"
                   Direction="-85" Speed="2.5" StartSize="0.15" EndSize="0.06" StartColor="#fcd054" EndColor="#d03e4200"/>
    </Node>
    <Node Name="Ground" Prefab="prefabs/ground.xml" Position="0 2.5">
      <Collider2D Size="10 1.5"/>
      <SpriteRenderer Texture="art/cinder_ground.png"/>
    </Node>
    <Node Name="LeftStack" Prefab="prefabs/ground.xml" Position="-10.5 3.5">
      <Collider2D Size="3 1.5"/>
      <SpriteRenderer Texture="art/cinder_stack.png"/>
    </Node>
    <Node Name="RightStack" Prefab="prefabs/ground.xml" Position="10.5 3.5">
      <Collider2D Size="3 1.5"/>
      <SpriteRenderer Texture="art/cinder_stack.png"/>
    </Node>
    <Node Name="Lift" Prefab="prefabs/ledge.xml" Position="0 -1.5">
      <SpriteRenderer Texture="art/cinder_ledge.png"/>
      <RigidBody2D Type="kinematic"/>
      <Script Class="Sway" Reach="0 1.5" Seconds="6"/>
    </Node>
    <Node Name="Left" Prefab="prefabs/ledge.xml" Position="-6.5 -2.5">
      <SpriteRenderer Texture="art/cinder_ledge.png"/>
    </Node>
    <Node Name="Right" Prefab="prefabs/ledge.xml" Position="6.5 -2.5">
      <SpriteRenderer Texture="art/cinder_ledge.png"/>
    </Node>
    <Node Name="LeftSpring" Prefab="prefabs/spring.xml" Position="-10.5 3.5"/>
    <Node Name="RightSpring" Prefab="prefabs/spring.xml" Position="10.5 3.5"/>
  </Node>
</Prefab>
