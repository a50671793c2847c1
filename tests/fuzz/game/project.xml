<Project Version="1" Name="Fuzz" Start="main.xml">
  <Input>
    <Axis Name="Move" Negative="A" Positive="D"/>
    <Button Name="Jump" Keys="Space"/>
  </Input>
</Project>
