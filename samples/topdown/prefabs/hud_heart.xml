<Prefab Version="1">
  <Node Name="Heart"><Image Texture="art/hearts.png" FrameSize="9 8"/></Node>
</Prefab>
