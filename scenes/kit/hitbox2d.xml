<Scene Version="1">
  <Node Prefab="parts/caption.xml">
    <Node Name="Title"><Label Text="Hitbox2D"/></Node>
    <Node Name="Try">
      <Label Text="Stand in each row of spikes, leave, and come back. X activates the middle one again."/>
    </Node>
  </Node>
  <Node Prefab="parts/room.xml"/>
  <Node Name="OnEnter" Prefab="parts/spikes.xml" Position="-4.5 -0.5">
    <Hitbox2D Policy="onEnter"/>
    <Label Text="onEnter&#10;hits: {HitCounter.Hits}"/>
  </Node>
  <Node Name="Once" Prefab="parts/spikes.xml" Position="0 -0.5">
    <Hitbox2D Policy="oncePerActivation"/>
    <Script Class="Rearm"/>
    <Label Text="oncePerActivation&#10;hits: {HitCounter.Hits}"/>
  </Node>
  <Node Name="Periodic" Prefab="parts/spikes.xml" Position="4.5 -0.5">
    <Hitbox2D Policy="periodic" Period="0.5"/>
    <Label Text="periodic&#10;hits: {HitCounter.Hits}"/>
  </Node>
  <Node Prefab="parts/player.xml" Position="-8 -0.81">
    <Health Max="20"/>
    <Script Class="Flinch"/>
    <Bar Offset="0 -33" Size="32 4" BindValue="Health.Hp" BindMax="Health.Max" Color="#7cbc54" Background="#141220"/>
  </Node>
</Scene>
