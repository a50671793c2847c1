<Prefab Version="1">
  <Node Name="Shout">
    <Label Offset="0 -30" Text="!" Font="menus/pixel.ttf" FontSize="8" Color="#fcd054" Outline="1" OutlineColor="#141220" Order="15"/>
    <Lifetime Seconds="0.9"/>
  </Node>
</Prefab>
