<Prefab Version="1">
  <Node Name="Toggle">
    <Toggle Size="0 12" Font="menus/pixel.ttf" FontSize="8" Color="#f1eee2"
            Background="#44426000" FocusBackground="#348252"/>
  </Node>
</Prefab>
