<Controller Version="1" Initial="Flap">
  <State Name="Rest"><Clip><Property Node="Wing" Field="Position.X"><Key Time="0" Value="0.75"/></Property></Clip></State>
  <State Name="Flap" Clip="anim/flap.xml">
    <Transition To="Rest"/>
  </State>
</Controller>
