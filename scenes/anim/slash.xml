<Controller Version="1">
  <Trigger Name="Attack" Expires="0.3"/>

  <State Name="Idle">
    <Transition To="Swing" When="Attack"/>
  </State>
  <State Name="Swing" Clip="anim/swing_down.xml">
    <Transition To="Recover"/>
  </State>
  <State Name="Recover" Clip="anim/recover.xml">
    <Transition To="Swing" When="Attack"/>
    <Transition To="Idle"/>
  </State>
</Controller>
