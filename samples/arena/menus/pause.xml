<Prefab Version="1">
  <Node Name="Pause" Unscaled="true">
    <Script Class="PauseMenu"/>
    <TouchButton Action="Pause" Text="II" Anchor="top" Offset="0 3" Size="18 18" Order="40"
                 Font="menus/pixel.ttf" FontSize="8" Color="#f1eee2"/>
    <Node Name="Shade" Enabled="false"><Image Anchor="fill" Tint="#141220a0" Order="90"/></Node>
    <Node Name="Main" Prefab="menus/page.xml" Enabled="false">
      <Node Name="Heading" Prefab="menus/heading.xml"><Label Text="Paused"/></Node>
      <Node Name="Resume" Prefab="menus/button.xml"><Button Text="Resume"/></Node>
      <Node Name="Options" Prefab="menus/button.xml"><Button Text="Options"/></Node>
      <Node Name="Title" Prefab="menus/button.xml"><Button Text="Quit to title"/></Node>
    </Node>
    <Node Name="Options" Prefab="menus/options.xml"/>
  </Node>
</Prefab>
