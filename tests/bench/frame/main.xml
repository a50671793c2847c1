<Scene Version="1">
  <Node Name="Bench" Position="80 45">
    <VirtualCamera2D/>
    <Script Class="Bench" N="1000" Steps="300"/>
  </Node>
</Scene>
