<Prefab Version="1">
  <Node Name="Caption">
    <Node Name="Title">
      <Label Anchor="top" Offset="0 8" FontSize="18" Color="#fcd054"/>
    </Node>
    <Node Name="Try">
      <Label Anchor="top" Offset="0 34" Size="560 0" FontSize="11" Color="#f1eee2"/>
    </Node>
  </Node>
</Prefab>
