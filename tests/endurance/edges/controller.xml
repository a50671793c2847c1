<Controller Version="1">
  <Float Name="word"/>
  <Bool Name="A"/>
  <Trigger Name="Idle"/>
  <State Name="Idle" Clip="clip.xml"><Transition To="Busy" When="word above 0.5" Fade="0.1"/></State>
  <State Name="Busy" Clip="clip.xml"><Transition To="Idle" When="Idle"/></State>
</Controller>
