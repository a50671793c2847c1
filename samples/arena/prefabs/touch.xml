<Prefab Version="1">
  <Node Name="Touch">
    <Node Name="Stick"><TouchStick XAction="Move" YAction="MoveY" Anchor="bottomLeft" Offset="18 -34" Order="40"/></Node>
    <Node Name="Jump" Prefab="menus/touch_button.xml"><TouchButton Action="Jump" Text="Jump" Offset="-12 -34" Size="56 56"/></Node>
    <Node Name="Punch" Prefab="menus/touch_button.xml"><TouchButton Action="Punch" Text="Punch" Offset="-76 -34" Size="52 52"/></Node>
    <Node Name="Dash" Prefab="menus/touch_button.xml"><TouchButton Action="Dash" Text="Dash" Offset="-16 -98" Size="42 42"/></Node>
  </Node>
</Prefab>
