<Prefab Version="1">
  <Node Name="Label">
    <Label FontSize="8" Order="1"/>
  </Node>
</Prefab>
