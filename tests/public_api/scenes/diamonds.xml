<Scene Version="1">
  <Node Name="Map"><TileMap Source="levels/diamonds.tmj" TileSize="3"/></Node>
  <Node Name="Walker" Tag="Walker" Position="10.5 2.25">
    <Collider2D Shape="circle" Size="0.6 0.6"/>
    <Motion2D Mode="topDown"/>
    <AIMover PickEnemies="false"/>
  </Node>
  <Node Name="Areas" Position="0 -9">
    <Checkpoint2D Skew="1 0"/>
    <Hitbox2D Skew="1 0"/>
    <Hurtbox2D Skew="1 0"/>
    <KillZone2D Skew="1 0"/>
    <Pickup2D Skew="1 0"/>
  </Node>
</Scene>
