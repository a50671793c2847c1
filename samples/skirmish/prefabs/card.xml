<Prefab Version="1">
  <!-- One hero's place in the roster. -->
  <Node Name="Card">
    <Panel Size="68 26" Padding="0 0" Texture="menus/panel.png" Border="4"/>
    <Script Class="Card"/>
    <Node Name="Face"><Image Anchor="left" Offset="4 0" Texture="art/faces.png" FrameSize="16 18"/></Node>
    <Node Name="Name"><Label Anchor="topLeft" Offset="23 4" Align="left" Font="menus/pixel.ttf" FontSize="8"/></Node>
    <Node Name="Life"><Bar Anchor="bottomLeft" Offset="23 -6" Size="39 4" Color="#7cbc54" Background="#141220"/></Node>
  </Node>
</Prefab>
