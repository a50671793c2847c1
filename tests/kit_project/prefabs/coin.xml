<Prefab Version="1">
  <Node Name="Coin">
    <Pickup2D/>
  </Node>
</Prefab>
