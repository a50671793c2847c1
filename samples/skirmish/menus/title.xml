<Prefab Version="1">
  <Node Name="Title">
    <Script Class="TitleMenu"/>
    <Node Name="Main" Prefab="menus/page.xml">
      <Panel Anchor="bottom" Offset="0 -16"/>
      <Node Name="Continue" Prefab="menus/button.xml"><Button Text="Continue"/></Node>
      <Node Name="NewGame" Prefab="menus/button.xml"><Button Text="New game"/></Node>
      <Node Name="Options" Prefab="menus/button.xml"><Button Text="Options"/></Node>
      <Node Name="Quit" Prefab="menus/button.xml"><Button Text="Quit"/></Node>
    </Node>
    <Node Name="Options" Prefab="menus/options.xml"/>
  </Node>
</Prefab>
