<Prefab Version="1">
  <Node Name="Post"><SpriteRenderer/><Collider2D/></Node>
</Prefab>
