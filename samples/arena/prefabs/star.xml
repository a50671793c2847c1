<Prefab Version="1">
  <Node Name="Star"><Image Texture="art/stars.png" FrameSize="9 9"/></Node>
</Prefab>
