<Prefab Version="1">
  <Node Name="Binding" Prefab="menus/button.xml">
    <Script Class="BindingRow"/>
    <Node Name="Caption"><Label Anchor="left" Offset="6 0" FontSize="8" Color="#f1eee2"/></Node>
    <Node Name="Bound"><Label Anchor="right" Offset="-6 0" Literal="true" FontSize="8" Color="#fcd054"/></Node>
  </Node>
</Prefab>
