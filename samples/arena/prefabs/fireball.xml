<Prefab Version="1">
  <Node Name="Fireball">
    <SpriteRenderer Texture="art/props.png" FrameSize="20 20" Frame="7" Order="6"/>
    <Script Class="Fireball"/>
    <Lifetime Seconds="0.7"/>
  </Node>
</Prefab>
