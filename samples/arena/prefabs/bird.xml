<Prefab Version="1">
  <Node Name="Bird">
    <Collider2D Shape="capsule" Size="0.95 1.2" Layer="2" Mask="5"/>
    <Motion2D MaxSpeed="8" AirControl="0.7" JumpHeight="3.2" MaxFallSpeed="19"/>
    <Script Class="Bird"/>
    <Script Class="Plumage"/>
    <Particles2D Texture="art/puff.png" Columns="5" MaxParticles="16" Lifetime="0.35" Speed="1.5" StartSize="0.75"
                 EndSize="0.75" EndColor="#ffffff" Order="1"/>
    <Node Name="Body" Position="0 0.6"><SpriteRenderer FrameSize="32 32" Pivot="0.5 1" Order="3"/></Node>
    <Node Name="Glove"><SpriteRenderer FrameSize="32 32" Frame="13" Order="4"/></Node>
    <Node Name="Bubble" Position="0 -0.15"><SpriteRenderer Texture="art/bubble.png" Visible="false" Order="5"/></Node>
    <Node Name="Tag" Position="0 -1.85"><Label FontSize="8" Color="#f1eee2" Outline="1" OutlineColor="#141220" Order="8"/></Node>
  </Node>
</Prefab>
