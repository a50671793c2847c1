<Scene Version="1">
  <Node Prefab="parts/caption.xml">
    <Node Name="Title"><Label Text="Lifetime"/></Node>
    <Node Name="Try">
      <Label Text="Throw balls with X. Each goes back to the pool after two seconds."/>
    </Node>
  </Node>
  <Node Prefab="parts/room.xml"/>
  <Node Prefab="parts/sign.xml" Position="0 -6"><Label Text="In play: {Player/Thrower.InPlay}"/></Node>
  <Node Prefab="parts/player.xml" Position="-6 -0.81">
    <Script Class="Thrower"/>
  </Node>
</Scene>
