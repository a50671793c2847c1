<Scene Version="1">
  <Node><Menu/><TextField Anchor="center"/><Script Class="Main"/></Node>
</Scene>
