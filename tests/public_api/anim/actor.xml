<Controller Version="1" Migration="1" Initial="Idle" Sheet="art/sheet.json" Sprite="Arm">
  <Bool Name="Tired" Value="false"/>
  <Float Name="Pace" Value="1"/>
  <Trigger Name="Attack" Expires="1"/>
  <State Name="Idle" Tag="idle" Loop="true" Speed="2">
    <Transition To="Swing" When="Attack" ExitTime="0" Fade="0.05"/>
  </State>
  <State Name="Swing" Clip="anim/swing.xml"/>
  <State Name="Rest">
    <Clip Length="1"/>
  </State>
  <AnyState>
    <Transition To="Rest" When="Tired and Pace below 1"/>
  </AnyState>
</Controller>
