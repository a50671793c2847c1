<Prefab Version="1">
  <Node Name="Crate"><Health/><Collider2D/></Node>
</Prefab>
