<Prefab Version="1">
  <Node Name="Grass">
    <SpriteRenderer Texture="art/things.png" FrameSize="16 16" Frame="8" Shader="shaders/wind.vert"/>
  </Node>
</Prefab>
