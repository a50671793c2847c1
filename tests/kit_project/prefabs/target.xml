<Prefab Version="1">
  <Node Name="Target">
    <Health/>
    <Hurtbox2D/>
    <Script Class="Witness"/>
  </Node>
</Prefab>
