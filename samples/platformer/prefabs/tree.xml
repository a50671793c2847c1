<Prefab Version="1">
  <Node Name="Tree">
    <SpriteRenderer Texture="art/trees.png" FrameSize="64 80" Pivot="0.5 0.9" Order="-1" Shader="shaders/wind.vert"/>
    <Uniform Name="Speed" Value="1.1"/>
  </Node>
</Prefab>
