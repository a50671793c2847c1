<Controller Version="1">
  <State Name="Asleep"><Clip><Frames Cells="8"/></Clip></State>
  <State Name="Roar"><Clip><Frames Cells="7 0 4" Fps="8"/></Clip></State>
  <State Name="Stalk"><Clip Loop="true"><Frames Cells="0-3" Fps="6"/></Clip></State>
  <State Name="Slam">
    <Clip Length="1.3">
      <Frames Cells="4 4 4 6" Fps="4"/>
      <Call Time="0.75" Method="HitTheGround"/>
      <Call Time="0.75" Node="Shockwave" Method="Hitbox2D.Pulse"/>
      <Call Time="0.75" Node="Shockwave" Method="Particles2D.Emit"><Arg Value="90"/></Call>
    </Clip>
  </State>
  <State Name="Crouch"><Clip><Frames Cells="5 9 5 9 5"/><Sound Time="0" Event="Roar" Pitch="1.6"/></Clip></State>
  <State Name="Charge"><Clip Loop="true"><Frames Cells="5 1 2 3" Fps="16"/></Clip></State>
  <State Name="Dazed"><Clip Loop="true"><Frames Cells="6 7" Fps="4"/></Clip></State>
  <State Name="Dead"><Clip Loop="true"><Frames Cells="9 8 8"/></Clip></State>
</Controller>
