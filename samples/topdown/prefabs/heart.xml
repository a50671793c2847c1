<Prefab Version="1">
  <Node Name="Heart">
    <SpriteRenderer Texture="art/items.png" FrameSize="16 16" Frame="4" Pivot="0.5 0.75" YSort="true"/>
    <Pickup2D Tag="Player"/>
    <Script Class="Heart"/>
  </Node>
</Prefab>
