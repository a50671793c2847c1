<Prefab Version="1">
  <Node Name="Sprite">
    <SpriteRenderer Columns="4" YSort="true"/>
  </Node>
</Prefab>
