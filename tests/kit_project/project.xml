<Project Version="1" Name="Kit" Start="scenes/main.xml" FixedRate="60" Gravity="0 20"
         Window="1280 720" PixelsPerUnit="32" Persistent="prefabs/keeper.xml">
  <Input>
    <Axis Name="Move" Negative="A Left" Positive="D Right" Gamepad="LeftX"/>
    <Axis Name="Climb" Negative="Up" Positive="Down"/>
    <Button Name="Jump" Keys="Space W Up" Gamepad="A"/>
  </Input>
</Project>
