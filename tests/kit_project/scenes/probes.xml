<Scene Version="1">
  <Node Name="Floor" Position="0 0.5" Tag="Ground"><Collider2D Size="100 1"/></Node>
  <Node Name="TurnedNode" Position="0 -0.72" Rotation="45">
    <Collider2D/>
    <ContactProbe2D/>
  </Node>
  <Node Name="TurnedCollider" Position="5 -0.51">
    <Collider2D Rotation="90"/>
    <ContactProbe2D/>
  </Node>
  <Node Name="Post" Position="16 -9.5"><Collider2D Size="0.5 1"/></Node>
  <Node Name="Beam" Position="20 -10.51">
    <Collider2D Size="24 1"/>
    <ContactProbe2D/>
  </Node>
</Scene>
