<Scene Version="1">
  <Node Name="Main"><Script Class="Siege" Bodies="true"/></Node>
</Scene>
