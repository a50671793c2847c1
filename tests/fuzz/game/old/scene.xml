<Scene Version="1" Migration="0">
  <Node Name="Hero" Prefab="crate.xml">
    <Health Hp="2"/>
    <Jetpack Thrust="9" Key="W" Debug="true"/>
    <Script Class="Keeper" Count="1"/>
    <Node Name="Caption"><Label Text="{Keeper.Count} {../Jetpack.Thrust:0.0}"/><Lifetime/></Node>
  </Node>
</Scene>
