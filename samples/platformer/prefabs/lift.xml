<Prefab Version="1">
  <Node Name="Lift">
    <SpriteRenderer Texture="art/lift.png" Pivot="0.5 0.1"/>
    <RigidBody2D Type="kinematic"/>
    <Collider2D Size="2.9 0.3" Offset="0 0.15" OneWay="true"/>
    <!-- In Tiled a lift is a polyline, which replaces Points. -->
    <Script Class="PathPlatform" Speed="3" Pause="0.7">
      <Points><Item>0 -4</Item></Points>
    </Script>
  </Node>
</Prefab>
