<!-- Every fighter's sheet has the same twelve frames, so they share one controller. -->
<Controller Version="1" Initial="Idle">
  <State Name="Idle"><Clip Loop="true"><Frames Cells="0 1" Fps="3"/></Clip></State>
  <State Name="Run"><Clip Loop="true"><Frames Cells="2-5" Fps="11"/></Clip></State>
  <State Name="Roll"><Clip Loop="true"><Frames Cells="6-9" Fps="16"/></Clip></State>
  <State Name="Duck"><Clip><Frames Cells="1"/></Clip></State>
  <State Name="Down"><Clip><Frames Cells="10 11" Fps="8"/></Clip></State>
  <State Name="Cheer">
    <Clip Loop="true" Length="0.5">
      <Frames Cells="1 3 10 10 0" Fps="10"/>
      <Property Field="SpriteRenderer.Offset.Y">
        <Key Time="0" Value="0"/>
        <Key Time="0.08" Value="0"/>
        <Key Time="0.27" Value="-0.45" Ease="quadOut"/>
        <Key Time="0.46" Value="0" Ease="quadIn"/>
      </Property>
    </Clip>
  </State>
</Controller>
