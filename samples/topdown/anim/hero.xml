<Controller Version="1">
  <State Name="IdleDown"><Clip Loop="true"><Frames Node="Body" Cells="0 1" Fps="2"/></Clip></State>
  <State Name="WalkDown"><Clip Loop="true"><Frames Node="Body" Cells="2-5" Fps="11"/></Clip></State>
  <State Name="SwingDown"><Clip Loop="true"><Frames Node="Body" Cells="6" Fps="10"/></Clip></State>
  <State Name="IdleUp"><Clip Loop="true"><Frames Node="Body" Cells="7 8" Fps="2"/></Clip></State>
  <State Name="WalkUp"><Clip Loop="true"><Frames Node="Body" Cells="9-12" Fps="11"/></Clip></State>
  <State Name="SwingUp"><Clip Loop="true"><Frames Node="Body" Cells="13" Fps="10"/></Clip></State>
  <State Name="IdleSide"><Clip Loop="true"><Frames Node="Body" Cells="14 15" Fps="2"/></Clip></State>
  <State Name="WalkSide"><Clip Loop="true"><Frames Node="Body" Cells="16-19" Fps="11"/></Clip></State>
  <State Name="SwingSide"><Clip Loop="true"><Frames Node="Body" Cells="20" Fps="10"/></Clip></State>
  <State Name="Roll"><Clip Loop="true"><Frames Node="Body" Cells="21-24" Fps="14"/></Clip></State>
  <State Name="Hurt"><Clip Loop="true"><Frames Node="Body" Cells="25" Fps="10"/></Clip></State>
  <State Name="Dead"><Clip Loop="true"><Frames Node="Body" Cells="26" Fps="10"/></Clip></State>
</Controller>
