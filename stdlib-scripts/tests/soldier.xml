<Prefab Version="1">
  <Node Name="Soldier">
    <Collider2D Shape="circle" Size="0.8 0.8"/>
    <Motion2D Mode="topDown"/>
    <Health/>
    <Hurtbox2D/>
    <SpriteRenderer Size="0.8 0.8"/>
    <ControlSource/>
  </Node>
</Prefab>
