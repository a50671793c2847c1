<Prefab Version="1">
  <Node Name="Word">
    <Label FontSize="8" Color="#fcd054" Outline="1" OutlineColor="#141220" Order="9"/>
    <Lifetime Seconds="0.9"/>
  </Node>
</Prefab>
