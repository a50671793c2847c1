<Prefab Version="1">
  <Node Name="Tuned">
    <Script Class="Tuned" Speed="3"/>
  </Node>
</Prefab>
