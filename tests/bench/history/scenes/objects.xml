<Scene Version="1">
  <Node Name="Main"><Script Class="Objects"/></Node>
</Scene>
