<Scene Version="1">
  <Node Name="Intruder" Position="10 0"/>
  <Node Name="Turret">
    <Script Class="Turret" Target="../Intruder"/>
    <Health/>
    <StateMachine States="Asleep Alert"/>
    <Animator Controller="data/turret_controller.xml"/>
  </Node>
</Scene>
