<Scene Version="1">
  <Node Name="Troll">
    <Health Max="10" Hp="4"/>
    <Regeneration Rate="3"/>
    <Script Class="Troll"/>
  </Node>
</Scene>
