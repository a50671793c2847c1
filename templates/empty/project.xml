<Project Version="1" Start="scenes/main.xml">
  <Input>
    <Axis Name="Move" Negative="A Left" Positive="D Right" Gamepad="LeftX"/>
    <Button Name="Jump" Keys="Space W Up" Gamepad="A"/>
  </Input>
</Project>
