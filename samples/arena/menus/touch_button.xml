<Prefab Version="1">
  <Node Name="TouchButton">
    <TouchButton Anchor="bottomRight" Order="40" Font="menus/pixel.ttf" FontSize="8" Color="#f1eee2"/>
  </Node>
</Prefab>
