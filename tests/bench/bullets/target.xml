<Prefab Version="1">
  <Node Name="Target">
    <Health Max="100" Team="1"/>
    <Hurtbox2D Shape="circle"/>
    <Script Class="Target"/>
  </Node>
</Prefab>
