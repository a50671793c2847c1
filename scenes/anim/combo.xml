<Controller Version="1">
  <Trigger Name="Attack" Expires="0.4"/>

  <State Name="Idle">
    <Transition To="Swing1" When="Attack"/>
  </State>
  <State Name="Swing1" Clip="anim/swing_down.xml">
    <!-- A press during the swing waits here for the exit time. -->
    <Transition To="Swing2" When="Attack" ExitTime="0.8"/>
    <Transition To="Recover"/>
  </State>
  <State Name="Swing2" Clip="anim/swing_up.xml">
    <Transition To="Recover"/>
  </State>
  <State Name="Recover" Clip="anim/recover.xml">
    <Transition To="Idle"/>
  </State>
</Controller>
