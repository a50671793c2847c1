<Controller Version="1">
  <Trigger Name="Attack" Expires="0.3"/>

  <State Name="Idle">
    <Transition To="Lunge" When="Attack"/>
  </State>
  <State Name="Lunge" Clip="anim/thrust.xml">
    <Transition To="Recover"/>
  </State>
  <State Name="Recover" Clip="anim/recover.xml">
    <Transition To="Lunge" When="Attack"/>
    <Transition To="Idle"/>
  </State>
</Controller>
