<Project Version="1" Name="Debugged" Start="scenes/main.xml">
  <Input>
    <Button Name="Jump" Keys="Space"/>
  </Input>
</Project>
