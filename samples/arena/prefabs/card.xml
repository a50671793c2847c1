<Prefab Version="1">
  <Node Name="Card">
    <Panel Size="92 28" Texture="menus/panel.png" Border="4"/>
    <Script Class="Card"/>
    <Node Name="Face"><Image Anchor="bottomLeft" Offset="2 -2" FrameSize="32 32"/></Node>
    <Node Name="Damage"><Label Anchor="topRight" Offset="-6 0" FontSize="16" Outline="1" OutlineColor="#141220"/></Node>
    <Node Name="Stars"><Panel Anchor="bottomRight" Offset="-5 -2" Layout="row" Spacing="0"/></Node>
  </Node>
</Prefab>
