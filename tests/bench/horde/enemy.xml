<Prefab Version="1">
  <Node Name="Enemy" Prefab="bare_enemy.xml">
    <Separation2D Radius="0.4"/>
  </Node>
</Prefab>
