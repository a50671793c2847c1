<Prefab Version="1">
  <Node Name="Machine">
    <StateMachine States="Idle Run Air"/>
    <Script Class="Phases"/>
    <Script Class="SecondListener"/>
  </Node>
</Prefab>
