<Prefab Version="1">
  <Node Name="Heading">
    <Label Size="0 14" Align="center" VerticalAlign="top" Font="menus/pixel.ttf" FontSize="8" Color="#fcd054"/>
  </Node>
</Prefab>
