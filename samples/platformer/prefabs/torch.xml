<Prefab Version="1">
  <Node Name="Torch">
    <SpriteRenderer Texture="art/torch.png" FrameSize="16 24" Lit="false"/>
    <Animator Clip="anim/torch.xml"/>
    <Light2D Color="#ffb060" Intensity="3" Radius="8" Falloff="2" Offset="0 -0.2" Flicker="0.22" Height="2.5"
             Softness="4" Penetration="1.5"/>
    <Node Name="Embers" Position="0 -0.3">
      <Particles2D Rate="3" Spread="50" Speed="1" Lifetime="1.3" Variation="0.6" Area="0.2 0" Lit="false"
                   StartSize="0.08" EndSize="0.04" StartColor="#fcd054" EndColor="#d03e4200"/>
    </Node>
  </Node>
</Prefab>
