<Project Version="1" Name="Pinion guide" Start="contents.xml" Resolution="640 360" Persistent="parts/tour.xml effects/Transition/Transition.xml">
  <Input>
    <Axis Name="Move" Negative="A Left" Positive="D Right" Gamepad="LeftX DPadX"/>
    <Axis Name="MoveY" Negative="W Up" Positive="S Down" Gamepad="LeftY DPadY"/>
    <Button Name="Jump" Keys="Space" Gamepad="A"/>
    <Button Name="Action" Keys="X J" Gamepad="X"/>
    <Button Name="Next" Keys="N PageDown" Gamepad="RightShoulder"/>
    <Button Name="Back" Keys="B PageUp" Gamepad="LeftShoulder"/>
    <Button Name="Reset" Keys="R" Gamepad="Y"/>
    <Button Name="Contents" Keys="Escape" Gamepad="Start"/>
  </Input>
  <Texture Path="art/bricks.png" Filter="linear" NormalMap="art/bricks_normals.png"/>
  <Texture Path="art/disc.png" Filter="linear"/>
  <Texture Path="art/gear.png" Filter="linear"/>
  <Texture Path="art/noise.png" Filter="linear"/>
  <Texture Path="@watch" Filter="linear"/>
  <Texts From="text/translation.xml"/>
</Project>
