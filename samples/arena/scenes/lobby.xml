<Scene Version="1">
  <Node Name="Sky"><SpriteRenderer Texture="art/floe_sky.png"/></Node>
  <Node Name="Lobby" Prefab="menus/Lobby/Lobby.xml">
    <Script Class="Lobby" Scene="scenes/couch.xml"/>
    <Theme FontSize="8" Color="#f1eee2" Background="#444260" FocusBackground="#d03e42" PanelBackground="#00000000"
           PanelTexture="menus/panel.png" PanelBorder="4"/>
  </Node>
  <Node Name="Exit"><Script Class="LobbyExit"/></Node>
</Scene>
