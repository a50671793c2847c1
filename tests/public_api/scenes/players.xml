<Scene Version="1">
  <Node Name="Floor" Position="0 0.5"><Collider2D Size="200 1"/></Node>
  <Node Name="Lobby"><Script Class="PlayerWatch"/></Node>
  <Node Name="Overview"><VirtualCamera2D/></Node>
  <Node Name="First" Position="-20 -0.52">
    <Collider2D/>
    <ControlSource Driver="Player" Player="0"/>
    <VirtualCamera2D Player="0"/>
  </Node>
  <Node Name="Second" Position="20 -0.52">
    <Collider2D/>
    <ControlSource Driver="Player" Player="1"/>
    <VirtualCamera2D Player="1"/>
  </Node>
  <Node Name="Left" Enabled="false">
    <Menu Player="0"/>
    <Panel Anchor="left" Layout="column"/>
    <Node Name="A"><Toggle Text="A"/></Node>
    <Node Name="B"><Toggle Text="B"/></Node>
    <Node Name="C"><Toggle Text="C"/></Node>
  </Node>
  <Node Name="Right" Enabled="false">
    <Menu Player="1"/>
    <Panel Anchor="right" Layout="column"/>
    <Node Name="A"><Toggle Text="A"/></Node>
    <Node Name="B"><Toggle Text="B"/></Node>
  </Node>
  <Node Name="Shared" Enabled="false">
    <Menu/>
    <Panel Anchor="center" Layout="column"/>
    <Node Name="A"><Toggle Text="A"/></Node>
    <Node Name="B"><Toggle Text="B"/></Node>
  </Node>
</Scene>
