<Prefab Version="1">
  <Node Name="Options" Prefab="menus/page.xml" Enabled="false">
    <Panel Size="140 0" Offset="0 18"/>
    <Script Class="OptionsMenu"/>
    <Node Name="Heading" Prefab="menus/heading.xml"><Label Text="Options"/></Node>
    <Node Name="Music" Prefab="menus/slider.xml"><Slider Text="Music"/></Node>
    <Node Name="Effects" Prefab="menus/slider.xml"><Slider Text="Effects"/></Node>
    <Node Name="Rumble" Prefab="menus/slider.xml"><Slider Text="Rumble"/></Node>
    <Node Name="Fullscreen" Prefab="menus/toggle.xml"><Toggle Text="Fullscreen"/></Node>
    <Node Name="Back" Prefab="menus/button.xml"><Button Text="Back"/></Node>
  </Node>
</Prefab>
