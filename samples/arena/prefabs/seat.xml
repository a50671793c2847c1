<Prefab Version="1">
  <Node Name="Seat">
    <Panel Size="106 140" Texture="menus/panel.png" Border="4"/>
    <Script Class="Seat"/>
    <Node Name="Name"><Label Anchor="top" Offset="0 5" FontSize="16"/></Node>
    <Node Name="Face"><Image Anchor="top" Offset="0 16" Size="64 64" FrameSize="32 32"/></Node>
    <Node Name="Hint"><Label Anchor="top" Offset="0 84" FontSize="8" Align="center" Color="#a6adc0" Literal="true"/></Node>
    <Node Name="Menu" Enabled="false">
      <Menu/>
      <Panel Anchor="bottom" Offset="0 -6" Size="94 0" Layout="column" Spacing="0"/>
      <Script Class="MenuSounds"/>
      <Node Name="Ready" Prefab="menus/toggle.xml"><Toggle Text="Ready"/></Node>
      <Node Name="Controls" Prefab="menus/button.xml"><Button Text="Controls"/></Node>
      <Node Name="Leave" Prefab="menus/button.xml"><Button Text="Leave"/></Node>
    </Node>
  </Node>
</Prefab>
