<Scene Version="1">
  <Node Name="Old">
    <Health Max="7"/>
    <Script Class="Watcher" Pace="5"/>
  </Node>
</Scene>
