<Prefab Version="1">
  <Node Name="Binding" Prefab="menus/button.xml">
    <Button Size="0 11"/>
    <Script Class="BindingRow"/>
    <Node Name="Caption"><Label Anchor="left" Offset="6 0" Font="menus/pixel.ttf" FontSize="8" Color="#f1eee2"/></Node>
    <Node Name="Keys"><Label Anchor="left" Offset="72 0" Literal="true" Font="menus/pixel.ttf" FontSize="8" Color="#fcd054"/></Node>
    <Node Name="Pad"><Label Anchor="right" Offset="-6 0" Literal="true" Font="menus/pixel.ttf" FontSize="8" Color="#b8e4f0"/></Node>
  </Node>
</Prefab>
