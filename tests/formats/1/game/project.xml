<Project Version="1" Name="Formats" Start="scenes/main.xml" FixedRate="50" Gravity="0 12.5" Window="320 180"
         PixelsPerUnit="16" Persistent="prefabs/keeper.xml">
  <Input>
    <Axis Name="Move" Negative="A Left" Positive="D Right" Gamepad="LeftX"/>
    <Button Name="Jump" Keys="Space W" Gamepad="A"/>
  </Input>
</Project>
