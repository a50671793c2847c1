<Project Version="1" Name="Ember Trail" Start="scenes/title.xml" Resolution="320 180" PixelsPerUnit="16" Gravity="0 40"
         Persistent="effects/Transition/Transition.xml">
  <Input>
    <Axis Name="Move" Negative="A Left" Positive="D Right" Gamepad="LeftX"
          GamepadNegative="DPadLeft" GamepadPositive="DPadRight"/>
    <Axis Name="Climb" Negative="W Up" Positive="S Down" Gamepad="LeftY"
          GamepadNegative="DPadUp" GamepadPositive="DPadDown"/>
    <Button Name="Jump" Keys="Space Z" Gamepad="A"/>
    <Button Name="Slash" Keys="X J" Gamepad="X"/>
    <Button Name="Pause" Keys="Escape P" Gamepad="Start"/>
  </Input>
  <Texture Path="art/terrain.png" NormalMap="art/terrain_normals.png"/>
</Project>
