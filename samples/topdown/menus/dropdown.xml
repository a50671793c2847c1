<Prefab Version="1">
  <Node Name="Dropdown">
    <Dropdown Size="0 12" Font="menus/pixel.ttf" FontSize="8" Color="#f1eee2"
              Background="#44426000" FocusBackground="#802442" ListBackground="#141220"/>
  </Node>
</Prefab>
