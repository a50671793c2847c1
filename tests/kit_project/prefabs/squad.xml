<Prefab Version="1">
  <Node Name="Squad">
    <Node Name="Leader" Prefab="prefabs/soldier.xml" Position="2 0" Groups="soldiers officers">
      <Health Max="8"/>
    </Node>
    <Node Name="Follower" Prefab="prefabs/soldier.xml"/>
  </Node>
</Prefab>
