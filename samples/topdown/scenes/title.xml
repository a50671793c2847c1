<Scene Version="1">
  <Node Name="Backdrop">
    <SpriteRenderer Texture="art/title.png"/>
    <Script Class="TitleScreen"/>
    <Node Name="Embers" Position="5 2">
      <Particles2D Rate="10" Area="6 1" Lifetime="5" Speed="1.4" Direction="-115" Spread="50" Variation="0.5"
                   StartSize="0.1" EndSize="0.06" StartColor="#fcd054" EndColor="#d03e4200"/>
    </Node>
  </Node>
  <Node Name="Name">
    <Label Anchor="top" Offset="-64 14" Text="Cinder Keep" Translate="false" Font="menus/pixel.ttf" FontSize="24" Color="#fcd054"
           Outline="1" OutlineColor="#802442"/>
  </Node>
  <Node Name="Title" Prefab="menus/title.xml">
    <Script Class="TitleMenu" FirstScene="scenes/glade.xml"/>
    <Node Name="Main">
      <Panel Offset="-64 -56"/>
      <!-- Beside "New game", so that up and down pass it by. -->
      <Node Name="Hero">
        <Panel Anchor="bottomRight" Offset="90 -18" Size="82 34" Layout="column" Spacing="0" Padding="6 6"
               Texture="menus/panel.png" Border="4"/>
        <Theme Font="menus/pixel.ttf" FontSize="8" Color="#f1eee2" Background="#444260" FocusBackground="#802442"/>
        <Node Name="Caption"><Label Text="Your name" Align="left" Color="#fcd054"/></Node>
        <Node Name="Name">
          <TextField Size="0 12" Placeholder="Wren" Translate="false" MaxLength="12"/>
          <Script Class="NameEntry"/>
        </Node>
      </Node>
    </Node>
  </Node>
</Scene>
