<Scene Version="1">
  <Node Name="Flag" Tag="first"/>
  <Node Name="Flag" Tag="second" Groups="flags">
    <Collider2D/>
    <Collider2D Size="2 3"/>
  </Node>
  <Node Name="Hero">
    <Respawn Persist="true"/>
  </Node>
</Scene>
