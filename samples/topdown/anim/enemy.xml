<!-- A clip for each state of an Enemy. Every enemy's sheet has the same seven frames. -->
<Controller Version="1">
  <State Name="Patrol"><Clip Loop="true"><Frames Cells="0-3" Fps="6"/></Clip></State>
  <State Name="Alert"><Clip><Frames Cells="1"/><Sound Time="0" Event="Alert" Positional="true"/></Clip></State>
  <State Name="Chase"><Clip Loop="true"><Frames Cells="0-3" Fps="12"/></Clip></State>
  <State Name="Windup"><Clip><Frames Cells="4"/></Clip></State>
  <State Name="Attack"><Clip><Frames Cells="5 0" Fps="3"/></Clip></State>
  <State Name="Hurt"><Clip><Frames Cells="6 0" Fps="8"/></Clip></State>
</Controller>
