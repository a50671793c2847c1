<Prefab Version="1">
  <Node Name="Ending" Prefab="menus/page.xml">
    <Script Class="EndingMenu"/>
    <Node Name="Heading" Prefab="menus/heading.xml"><Label Text="You win!"/></Node>
    <Node Name="Again" Prefab="menus/button.xml"><Button Text="Play again"/></Node>
    <Node Name="Quit" Prefab="menus/button.xml"><Button Text="Quit"/></Node>
  </Node>
</Prefab>
