<Scene Version="1">
  <Node Prefab="parts/caption.xml">
    <Node Name="Title"><Label Text="Health"/></Node>
    <Node Name="Try">
      <Label Text="Hit the dummy with X. It shows its hit points, dies at 0, and returns a second later."/>
    </Node>
  </Node>
  <Node Prefab="parts/room.xml"/>
  <Node Prefab="parts/dummy.xml" Position="1 -0.8">
    <Health Max="3" InvulnTime="0.1"/>
  </Node>
  <Node Prefab="parts/swordsman.xml" Position="-3 -0.81"/>
</Scene>
