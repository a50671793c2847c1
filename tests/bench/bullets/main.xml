<Scene Version="1">
  <Node Name="Bench">
    <Script Class="Bench" N="1000" Steps="660"/>
  </Node>
</Scene>
