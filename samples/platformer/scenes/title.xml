<Scene Version="1">
  <Node Name="Title" Prefab="menus/title.xml">
    <Script Class="TitleMenu" FirstScene="scenes/level1.xml"/>
  </Node>
</Scene>
