<Prefab Version="1">
  <!-- Its node is the middle of its surface. Layers: 1 is the stage, 2 birds, 4 crates and 8 pickups. -->
  <Node Name="Ground" Tag="Ground">
    <Collider2D Size="8 1.5" Offset="0 0.75" Friction="0.7"/>
    <SpriteRenderer Offset="0 1.75" Order="-5"/>
  </Node>
</Prefab>
