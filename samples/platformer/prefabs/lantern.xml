<Prefab Version="1">
  <Node Name="Lantern">
    <SpriteRenderer Texture="art/lantern.png" FrameSize="16 32" Offset="0 -0.5"/>
    <Animator/>
    <Checkpoint2D Tag="Player" Size="1 8" Offset="0 -3.5" SpawnPoint="Spot"/>
    <Script Class="Lantern"/>
    <Node Name="Spot" Position="0 -0.12"/>
  </Node>
</Prefab>
