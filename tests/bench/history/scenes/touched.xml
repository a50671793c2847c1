<Scene Version="1">
  <Node Name="Main"><Script Class="Objects" Reads="2000" Writes="5"/></Node>
</Scene>
