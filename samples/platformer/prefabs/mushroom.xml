<Prefab Version="1">
  <Node Name="Mushroom">
    <SpriteRenderer Texture="art/mushroom.png" FrameSize="16 16"/>
    <Animator/>
    <Collider2D Size="0.9 0.6" Offset="0 0.2" Sensor="true"/>
    <Script Class="Mushroom"/>
  </Node>
</Prefab>
