<Prefab Version="1">
  <Node Name="Plate">
    <SpriteRenderer Texture="art/things.png" FrameSize="16 16" Frame="13"/>
    <Collider2D Size="0.6 0.3" Offset="0 0.35" Sensor="true"/>
    <Script Class="Plate"/>
  </Node>
</Prefab>
