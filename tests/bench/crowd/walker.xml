<Prefab Version="1">
  <Node Name="Walker">
    <Collider2D Size="0.8 1.6" Layer="2" Mask="1"/>
    <Motion2D MaxSpeed="4" Acceleration="1000" Deceleration="1000" AirControl="1" MaxSlope="45" SnapToGround="0.25"/>
    <Script Class="Walker"/>
  </Node>
</Prefab>
