<Prefab Version="1">
  <Node Name="Guard">
    <Script Class="Guard" Unset="9"/>
  </Node>
</Prefab>
