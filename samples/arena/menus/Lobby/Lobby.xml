<Prefab Version="1">
  <!-- A menu that hosts, finds and joins online matches.
       Enable its node to open it. Give its script the Scene in which a match starts. -->
  <Node Name="Lobby">
    <Script Class="Lobby"/>
    <Theme PanelBackground="#14161ef0"/>
    <Node Name="Choose">
      <Menu/>
      <Panel Anchor="center" Layout="column" Padding="12 10" Align="center" Framed="true" Order="100"/>
      <Node><Label Text="Play online" Color="#ffd866"/></Node>
      <Node Name="Host"><Button Text="Host a game" Size="240 0"/></Node>
      <Node Name="Found0" Enabled="false"><Button Size="240 0"/></Node>
      <Node Name="Found1" Enabled="false"><Button Size="240 0"/></Node>
      <Node Name="Found2" Enabled="false"><Button Size="240 0"/></Node>
      <Node Name="Address"><TextField Placeholder="Host's address" Size="240 0"/></Node>
      <Node Name="Password"><TextField Placeholder="Password" MaxLength="64" Size="240 0"/></Node>
      <Node Name="Join"><Button Text="Join" Size="240 0"/></Node>
      <Node Name="Back"><Button Text="Back" Size="240 0"/></Node>
      <Node Name="Problem"><Label Color="#ff9a8a" Size="240 0"/></Node>
    </Node>
    <Node Name="Wait" Enabled="false">
      <Menu/>
      <Panel Anchor="center" Layout="column" Padding="12 10" Align="center" Framed="true" Order="100"/>
      <Node Name="Status"><Label/></Node>
      <Node Name="Details"><Label Color="#ffd866"/></Node>
      <Node Name="Start"><Button Text="Start now" Size="240 0"/></Node>
      <Node Name="Cancel"><Button Text="Cancel" Size="240 0"/></Node>
    </Node>
  </Node>
</Prefab>
