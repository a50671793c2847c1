<Prefab Version="1">
  <Node Name="Page">
    <Menu/>
    <Theme FontSize="13" Color="#f1eee2" Background="#444260" FocusBackground="#3a70b0" ListBackground="#141220"
           PanelBackground="#1c1a2b"/>
    <Panel Anchor="center" Size="300 0" Layout="column" Spacing="6" Padding="12 12" Framed="true"/>
  </Node>
</Prefab>
