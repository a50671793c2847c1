<Prefab Version="1">
  <Node Name="Perched">
    <SpriteRenderer Texture="art/robin.png" FrameSize="32 32" Pivot="0.5 1" Order="3"/>
    <Script Class="Perched"/>
  </Node>
</Prefab>
