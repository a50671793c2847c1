<Prefab Version="1">
  <Node Name="Shot">
    <Ballistic Speed="18" Damage="1" Knockback="1.5" Mask="1"/>
    <SpriteRenderer Texture="art/shots.png" FrameSize="14 9" Pivot="0.8 0.5" Order="5"/>
    <Script Class="Shot"/>
  </Node>
</Prefab>
