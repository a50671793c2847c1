<Scene Version="1">
  <Node Name="Match"><Script Class="Match"/></Node>
  <Node Name="Cards"><Panel Anchor="bottom" Offset="0 -2" Layout="row" Spacing="8" Order="20"/></Node>
  <Node Name="Banner"><Label Anchor="top" Offset="0 34" FontSize="32" Color="#fcd054" Outline="2" OutlineColor="#141220" Order="30"/></Node>
  <Node Name="Touch" Prefab="prefabs/touch.xml"/>
  <Node Name="Pause" Prefab="menus/pause.xml"/>
</Scene>
