<Scene Version="1">
  <Node Name="Hero" Prefab="tests/soldier.xml" Position="0 3">
    <AIMover StopDistance="12"/>
    <Script Class="CoverTactics" HoldTime="1" Cooldown="2"/>
  </Node>
  <Node Name="Wall" Position="2 0"><Collider2D Size="1 3"/></Node>
  <Node Name="Foe" Prefab="tests/soldier.xml" Position="10 0"><Health Team="1"/></Node>
</Scene>
