<Prefab Version="1">
  <Node Name="Row">
    <Panel Size="0 21" Padding="0 0"/>
    <Node Name="Icon"><Image Anchor="left" Texture="art/items.png" FrameSize="16 16"/></Node>
    <Node Name="Name"><Label Anchor="topLeft" Offset="20 1" Font="menus/pixel.ttf" FontSize="8" Color="#f1eee2"/></Node>
    <Node Name="Text"><Label Anchor="topLeft" Offset="20 10" Font="menus/pixel.ttf" FontSize="8" Color="#a6adc0"/></Node>
  </Node>
</Prefab>
