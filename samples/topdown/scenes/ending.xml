<Scene Version="1">
  <Node Name="Village"><TileMap Source="levels/village.tmx"/></Node>
  <Node Name="Camera" Position="10 6"><VirtualCamera2D/></Node>
  <Node Name="Story">
    <Script Class="EndingScreen"/>
    <Panel Anchor="top" Offset="0 6" Size="290 32" Padding="4 4" Texture="menus/panel.png" Border="4"/>
    <Label Align="center" VerticalAlign="center" Font="menus/pixel.ttf" FontSize="8" Color="#f1eee2"
           Text="The Hearthflame is home, and Old Maren can feel her toes.&#10;{heroName} has {EndingScreen.Coins} coin left."
           Plural="The Hearthflame is home, and Old Maren can feel her toes.&#10;{heroName} has {EndingScreen.Coins} coins left."/>
  </Node>
  <Node Name="Ending" Prefab="menus/ending.xml"><Panel Anchor="bottom" Offset="0 -8"/></Node>
</Scene>
