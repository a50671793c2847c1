<!-- The fox's clips. Scripts play them by name as the StateMachine changes state. -->
<Controller Version="1">
  <State Name="Idle"><Clip Loop="true"><Frames Node="Body/Sprite" Cells="0-3 0-3 0-2 33" Fps="5"/></Clip></State>
  <State Name="Run">
    <Clip Loop="true">
      <Frames Node="Body/Sprite" Cells="4-9" Fps="15"/>
      <Sound Time="0.07" Event="Step"/>
      <Sound Time="0.27" Event="Step"/>
    </Clip>
  </State>
  <State Name="Jump"><Clip><Frames Node="Body/Sprite" Cells="10"/></Clip></State>
  <State Name="Flip"><Clip Loop="true"><Frames Node="Body/Sprite" Cells="13-16" Fps="18"/></Clip></State>
  <State Name="Fall"><Clip Loop="true"><Frames Node="Body/Sprite" Cells="11-12"/></Clip></State>
  <State Name="Wall"><Clip><Frames Node="Body/Sprite" Cells="17"/></Clip></State>
  <State Name="Ledge"><Clip><Frames Node="Body/Sprite" Cells="18-21" Fps="13"/></Clip></State>
  <State Name="Ladder"><Clip Loop="true"><Frames Node="Body/Sprite" Cells="22-23" Fps="7"/></Clip></State>
  <State Name="Slash">
    <Clip>
      <Frames Node="Body/Sprite" Cells="24-27" Fps="15"/>
      <Sound Time="0.02" Event="Slash"/>
      <!-- The hit frame: the sword hurts only here, as the second picture shows. -->
      <Call Time="0.07" Node="Body/Sword" Method="Hitbox2D.Pulse"/>
    </Clip>
  </State>
  <State Name="Hurt"><Clip><Frames Node="Body/Sprite" Cells="28"/></Clip></State>
  <State Name="Push"><Clip Loop="true"><Frames Node="Body/Sprite" Cells="29-30" Fps="6"/></Clip></State>
  <State Name="Cheer"><Clip Loop="true"><Frames Node="Body/Sprite" Cells="31-32" Fps="4"/></Clip></State>
</Controller>
