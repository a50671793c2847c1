<Scene Version="1">
  <Node Prefab="parts/caption.xml">
    <Node Name="Title"><Label Text="Respawn"/></Node>
    <Node Name="Try">
      <Label Text="Walk away and press X to return to the marker. Down moves the marker to where you stand."/>
    </Node>
  </Node>
  <Node Prefab="parts/room.xml"/>
  <Node Name="Marker">
    <SpriteRenderer Size="1.1 1.62" Tint="#1c4a44"/>
  </Node>
  <Node Prefab="parts/sign.xml" Position="0 -5"><Label Text="Respawns: {Player/RespawnCounter.Count}"/></Node>
  <Node Prefab="parts/player.xml" Position="-4 -0.81">
    <Respawn Delay="0.3"/>
    <Script Class="RespawnCounter"/>
    <Script Class="Returner" Marker="../Marker"/>
  </Node>
</Scene>
