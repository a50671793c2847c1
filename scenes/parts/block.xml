<Prefab Version="1">
  <!-- One metre square: give it its size with Scale. -->
  <Node Name="Block">
    <Collider2D/>
    <SpriteRenderer Tint="#444260"/>
  </Node>
</Prefab>
