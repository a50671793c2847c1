<Scene Version="1">
  <Node Name="Main"><Script Class="Garbage" Cycles="true"/></Node>
</Scene>
