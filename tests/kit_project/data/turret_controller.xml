<Controller Version="1">
  <Trigger Name="Unfold"/>
  <State Name="Folded">
    <Transition To="Unfolded" When="Unfold"/>
  </State>
  <State Name="Unfolded"/>
</Controller>
