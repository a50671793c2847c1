<Prefab Version="1">
  <!-- A framed column of controls. Every menu is one of these. -->
  <Node Name="Page" Unscaled="true">
    <Menu/>
    <Panel Anchor="center" Size="96 0" Layout="column" Spacing="0" Padding="6 6" Order="100"
           Texture="menus/panel.png" Border="4"/>
    <Script Class="MenuSounds"/>
  </Node>
</Prefab>
