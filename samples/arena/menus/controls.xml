<Prefab Version="1">
  <Node Name="Controls" Prefab="menus/page.xml" Enabled="false">
    <Panel Size="160 0" Offset="0 -20"/>
    <Script Class="ControlsMenu"/>
    <Node Name="Heading" Prefab="menus/heading.xml"/>
    <Node Name="Left" Prefab="menus/binding.xml"><Script Class="BindingRow" Action="Move" Side="-1"/></Node>
    <Node Name="Right" Prefab="menus/binding.xml"><Script Class="BindingRow" Action="Move"/></Node>
    <Node Name="Up" Prefab="menus/binding.xml"><Script Class="BindingRow" Action="MoveY" Side="-1"/></Node>
    <Node Name="Down" Prefab="menus/binding.xml"><Script Class="BindingRow" Action="MoveY"/></Node>
    <Node Name="Jump" Prefab="menus/binding.xml"><Script Class="BindingRow" Action="Jump"/></Node>
    <Node Name="Punch" Prefab="menus/binding.xml"><Script Class="BindingRow" Action="Punch"/></Node>
    <Node Name="Dash" Prefab="menus/binding.xml"><Script Class="BindingRow" Action="Dash"/></Node>
    <Node Name="Reset" Prefab="menus/button.xml"><Button Text="Reset to defaults"/></Node>
    <Node Name="Back" Prefab="menus/button.xml"><Button Text="Back"/></Node>
  </Node>
</Prefab>
