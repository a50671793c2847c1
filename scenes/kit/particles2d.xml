<Scene Version="1">
  <Node Prefab="parts/caption.xml">
    <Node Name="Title"><Label Text="Particles2D"/></Node>
    <Node Name="Try">
      <Label Text="Three streams run by themselves. X throws a burst of confetti."/>
    </Node>
  </Node>
  <Node Prefab="parts/room.xml"/>
  <Node Name="Fire" Position="-7 -0.3">
    <Particles2D Rate="90" Spread="25" Speed="2.6" Lifetime="1" Area="0.8 0.1" Texture="art/disc.png" Blend="add"
                 StartSize="0.7" EndSize="0.1" StartColor="#ff8a30" EndColor="#d0202000"/>
    <Label Offset="0 27" FontSize="10" Color="#a6adc0" Text="Blend: add"/>
  </Node>
  <Node Name="Fountain" Position="-2.4 -0.3">
    <Particles2D Rate="140" Spread="20" Speed="10" Gravity="0 12" Lifetime="1.5" Texture="art/disc.png"
                 StartColor="#d8f0ff" EndColor="#3a70b040" Order="-1"/>
    <Label Offset="0 27" FontSize="10" Color="#a6adc0" Text="Gravity"/>
  </Node>
  <Node Name="Snow" Position="2.4 -6">
    <Particles2D Rate="30" Area="3 0.4" Direction="90" Spread="20" Speed="1.5" Lifetime="4" Texture="art/disc.png"/>
    <Label Offset="0 209" FontSize="10" Color="#a6adc0" Text="Area"/>
  </Node>
  <Node Name="Confetti" Position="7 -3.5">
    <Particles2D Burst="80" Speed="8" Variation="0.7" Damping="3" Gravity="0 3" Spin="500" Lifetime="2.5" StartSize="0.3"
                 StartColor="#fcd054" EndColor="#e0509080"/>
    <Script Class="Popper"/>
    <Label Offset="0 129" FontSize="10" Color="#a6adc0" Text="Emit: {Particles2D.Count} alive"/>
  </Node>
</Scene>
