<Project Version="1" Name="Text" Start="main.xml" Window="320 240">
  <Input><Button Name="Jump" Keys="Space W"/></Input>
</Project>
