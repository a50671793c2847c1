<Project Version="1" Name="Cinder Keep" Start="scenes/title.xml" Resolution="320 180" PixelsPerUnit="16" Gravity="0 0">
  <Input>
    <Axis Name="MoveX" Negative="A Left" Positive="D Right" Gamepad="LeftX"
          GamepadNegative="DPadLeft" GamepadPositive="DPadRight"/>
    <Axis Name="MoveY" Negative="W Up" Positive="S Down" Gamepad="LeftY"
          GamepadNegative="DPadUp" GamepadPositive="DPadDown"/>
    <Axis Name="AimX" Gamepad="RightX"/>
    <Axis Name="AimY" Gamepad="RightY"/>
    <Button Name="Attack" Keys="J MouseLeft" Gamepad="X RightTrigger"/>
    <Button Name="Roll" Keys="Space MouseRight" Gamepad="B LeftTrigger"/>
    <Button Name="Use" Keys="E Enter" Gamepad="A"/>
    <Button Name="Drink" Keys="Q" Gamepad="Y"/>
    <Button Name="Bag" Keys="Tab I" Gamepad="Back"/>
    <Button Name="Pause" Keys="Escape P" Gamepad="Start"/>
  </Input>
  <Texts File="data/dialogue.json" Keys="who lines"/>
  <Texts File="data/items.json" Keys="name text"/>
</Project>
