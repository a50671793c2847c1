<Project Version="1" Name="Bramble Guard" Start="scenes/title.xml" Window="960 540" Resolution="480 270"
         PixelsPerUnit="16" Gravity="0 0">
  <Input>
    <Axis Name="Move" Negative="A Left" Positive="D Right" Gamepad="LeftX"
          GamepadNegative="DPadLeft" GamepadPositive="DPadRight"/>
    <Axis Name="MoveY" Negative="W Up" Positive="S Down" Gamepad="LeftY"
          GamepadNegative="DPadUp" GamepadPositive="DPadDown"/>
    <Axis Name="AimX" Gamepad="RightX" DeadZone="0.3"/>
    <Axis Name="AimY" Gamepad="RightY" DeadZone="0.3"/>
    <Button Name="Fire" Keys="J X" Gamepad="X RightTrigger"/>
    <Button Name="FireAtPointer" Keys="MouseLeft"/>
    <Button Name="Roll" Keys="Space K" Gamepad="A"/>
    <Button Name="NextMember" Keys="E Tab" Gamepad="RightShoulder"/>
    <Button Name="PreviousMember" Keys="Q" Gamepad="LeftShoulder"/>
    <Button Name="Order" Keys="F" Gamepad="Y"/>
    <Button Name="Pause" Keys="Escape P" Gamepad="Start"/>
  </Input>
</Project>
