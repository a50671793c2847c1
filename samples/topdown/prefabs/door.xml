<Prefab Version="1">
  <Node Name="Door">
    <Pickup2D Tag="Player" Once="false"/>
    <Script Class="Door"/>
  </Node>
</Prefab>
