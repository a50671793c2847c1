<Prefab Version="1">
  <Node Name="Spikes">
    <SpriteRenderer Texture="art/things.png" FrameSize="16 16" Frame="5"/>
    <Hitbox2D Size="0.8 0.5" Offset="0 0.25" Policy="periodic"/>
  </Node>
</Prefab>
