<Scene Version="1">
  <Node Name="Hero">
    <Health/>
    <Respawn Persist="true"/>
    <Script Class="Keeper"/>
    <Node Name="Caption"><Label Text="{Keeper.Count}"/></Node>
  </Node>
  <Node Name="Hero"><Health/></Node>
</Scene>
