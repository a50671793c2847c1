<Scene Version="1">
  <Node Name="Plain" Prefab="prefabs/squad.xml"/>
  <Node Name="Elite" Prefab="prefabs/squad.xml" Position="10 0" Scale="-1 1">
    <Node Name="Leader">
      <Health Max="50"/>
      <Node Name="Spear"><Hitbox2D Damage="9"/></Node>
    </Node>
    <Node Name="Recruit" Prefab="prefabs/soldier.xml" Position="0 5"/>
  </Node>
</Scene>
