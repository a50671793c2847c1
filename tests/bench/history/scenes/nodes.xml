<Scene Version="1">
  <Node Name="Main"><Script Class="Posts"/></Node>
</Scene>
