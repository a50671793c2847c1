<Scene Version="1">
  <Node Name="Main"><Script Class="Containers"/></Node>
</Scene>
