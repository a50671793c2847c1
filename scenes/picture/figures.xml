<Scene Version="1">
  <Node Prefab="parts/caption.xml">
    <Node Name="Title"><Label Text="Lines and trails"/></Node>
    <Node Name="Try">
      <Label Text="A trail follows you, and X makes you flash. Scripts swing the rope and draw the gears."/>
    </Node>
  </Node>
  <Node Prefab="parts/sunset.xml"/>
  <Node Prefab="parts/room.xml"/>
  <Node Name="Rope" Position="-7 -5.6">
    <Line2D Width="0.16" Round="true" Color="#fcd054" EndTint="#ff6060"/>
    <Script Class="SwingingRope"/>
  </Node>
  <Node Name="Comet" Position="7 -4.8">
    <Trail2D Offset="1.3 0" Lifetime="1.2" StartWidth="0.35" StartColor="#a0f0ff" EndColor="#6060ff00" Blend="add"/>
    <Script Class="Spinner" Speed="200"/>
  </Node>
  <Node Name="Ruin" Position="6 0">
    <Polygon2D Points="-1.6 0, -1.6 -2, -1 -2.5, -0.5 -1.7, 0.2 -1.9, 0.7 -1.1, 1.6 -0.8, 1.6 0" Texture="art/bricks.png"
               TextureSize="1.6 1.6" Color="#b090b0"/>
  </Node>
  <Node Name="Gears" Position="-1 -3"><Script Class="Gears"/></Node>
  <Node Prefab="parts/player.xml" Position="-4 -0.81">
    <Trail2D StartWidth="0.9" StartColor="#6eb2e0a0" EndColor="#6eb2e000" Lifetime="0.5" Order="1"/>
    <Script Class="Flasher"/>
  </Node>
</Scene>
