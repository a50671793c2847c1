<Prefab Version="1">
  <Node Name="Score"><Label/><Lifetime Seconds="0.5"/></Node>
</Prefab>
