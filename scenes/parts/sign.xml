<Prefab Version="1">
  <Node Name="Sign">
    <Label FontSize="10" Color="#a6adc0" Order="5"/>
  </Node>
</Prefab>
