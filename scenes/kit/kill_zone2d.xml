<Scene Version="1">
  <Node Prefab="parts/caption.xml">
    <Node Name="Title"><Label Text="KillZone2D"/></Node>
    <Node Name="Try">
      <Label Text="Jump the pit, or fall in: the lava kills, and Respawn brings you back."/>
    </Node>
  </Node>
  <Node Prefab="parts/room.xml">
    <Node Name="Floor" Position="-6 1.5" Scale="9 3"/>
  </Node>
  <Node Name="FarFloor" Prefab="parts/block.xml" Position="6 1.5" Scale="9 3"/>
  <Node Name="Bottom" Prefab="parts/block.xml" Position="0 2.2" Scale="3 1.6"/>
  <Node Name="Lava" Prefab="presets/kill_zone.xml" Position="0 0.9">
    <KillZone2D Size="3 1"/>
    <SpriteRenderer Size="3 1" Order="5"/>
  </Node>
  <Node Prefab="parts/sign.xml" Position="0 -5"><Label Text="Falls: {Player/RespawnCounter.Count}"/></Node>
  <Node Prefab="parts/player.xml" Position="-6 -0.81">
    <Script Class="Flinch"/>
    <Script Class="RespawnCounter"/>
  </Node>
</Scene>
