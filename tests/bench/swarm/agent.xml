<Prefab Version="1">
  <Node Name="Agent">
    <Script Class="Agent"/>
  </Node>
</Prefab>
