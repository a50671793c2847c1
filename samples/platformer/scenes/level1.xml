<Scene Version="1">
  <Node Name="Pause" Prefab="menus/pause.xml"/>
</Scene>
