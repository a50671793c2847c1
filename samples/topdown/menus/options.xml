<Prefab Version="1">
  <Node Name="Options" Enabled="false">
    <Script Class="OptionsMenu">
      <!-- What the player can rebind: a caption and an action. A minus picks the negative side of an axis. -->
      <Actions>
        <Item>Left=-MoveX</Item>
        <Item>Right=MoveX</Item>
        <Item>Up=-MoveY</Item>
        <Item>Down=MoveY</Item>
        <Item>Attack=Attack</Item>
        <Item>Roll=Roll</Item>
        <Item>Use=Use</Item>
        <Item>Drink=Drink</Item>
        <Item>Bag=Bag</Item>
      </Actions>
      <!-- Each language's own name, and its locale. -->
      <Languages>
        <Item>English=en</Item>
        <Item>Deutsch=de</Item>
      </Languages>
    </Script>
    <Node Name="Main" Prefab="menus/page.xml">
      <Panel Size="140 0"/>
      <Node Name="Heading" Prefab="menus/heading.xml"><Label Text="Options"/></Node>
      <Node Name="Music" Prefab="menus/slider.xml"><Slider Text="Music"/></Node>
      <Node Name="Effects" Prefab="menus/slider.xml"><Slider Text="Effects"/></Node>
      <Node Name="Fullscreen" Prefab="menus/toggle.xml"><Toggle Text="Fullscreen"/></Node>
      <Node Name="Language" Prefab="menus/dropdown.xml"><Dropdown Text="Language"/></Node>
      <Node Name="Controls" Prefab="menus/button.xml"><Button Text="Controls"/></Node>
      <Node Name="Back" Prefab="menus/button.xml"><Button Text="Back"/></Node>
    </Node>
    <Node Name="Controls" Prefab="menus/page.xml" Enabled="false">
      <Panel Size="240 0"/>
      <Node Name="Heading" Prefab="menus/heading.xml"><Label Text="Controls"/></Node>
      <Node Name="Rows"><Panel Layout="column" Spacing="0" Padding="0 0"/></Node>
      <Node Name="Reset" Prefab="menus/button.xml"><Button Text="Reset to defaults"/></Node>
      <Node Name="Back" Prefab="menus/button.xml"><Button Text="Back"/></Node>
    </Node>
  </Node>
</Prefab>
