<Project Version="1" Name="Public API" Start="scenes/main.xml" FixedRate="60" Gravity="0 20" Window="640 360"
         Resolution="320 180" PixelsPerUnit="16" Persistent="prefabs/keeper.xml" Migration="0" Id="public-api" SavesFrom="Public API"
         Stretch="integer" Filter="nearest"
         Font="" BoldFont="" FallbackFonts="" Theme="prefabs/theme.xml" Locale="en"
         Icon="art/disc.png" Players="4">
  <!-- Everything that the first release made public. A later release may add to this project, and must not need to change it. -->
  <Input>
    <Axis Name="Move" Negative="A" Positive="D" Gamepad="LeftX" GamepadNegative="DPadLeft" GamepadPositive="DPadRight" DeadZone="0.1"/>
    <Axis Name="MoveY" Negative="W" Positive="S"/>
    <Button Name="Jump" Keys="Space" Gamepad="A"/>
    <Keys Player="1">
      <Axis Name="Move" Negative="Left" Positive="Right"/>
      <Button Name="Jump" Keys="Enter"/>
    </Keys>
  </Input>
  <Export Include="data" Exclude="**/*.psd"/>
  <Texture Path="art/disc.png" Filter="linear" NormalMap="art/disc.png"/>
  <Texts File="data/texts.json" Keys="line"/>
  <Texts From="scenes/text.xml"/>
</Project>
