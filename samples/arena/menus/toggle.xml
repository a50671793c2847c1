<Prefab Version="1">
  <Node Name="Toggle">
    <Toggle Size="0 12" Font="menus/pixel.ttf" FontSize="8" Color="#f1eee2"
            Background="#44426000" FocusBackground="#d03e42"/>
  </Node>
</Prefab>
