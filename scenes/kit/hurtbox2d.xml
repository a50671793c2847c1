<Scene Version="1">
  <Node Prefab="parts/caption.xml">
    <Node Name="Title"><Label Text="Hurtbox2D"/></Node>
    <Node Name="Try">
      <Label Text="Hit the body with X, then climb the box and hit the head: it takes double damage."/>
    </Node>
  </Node>
  <Node Prefab="parts/room.xml"/>
  <Node Name="Box" Prefab="parts/block.xml" Position="2.4 -0.65" Scale="1.2 1.3"/>
  <Node Prefab="parts/dummy.xml" Position="1 -0.8">
    <Bar Offset="0 -66"/>
    <Label Offset="0 -77"/>
    <Node Name="Head" Position="0 -1.25">
      <Hurtbox2D Shape="circle" Size="0.9 0.9" Multiplier="2"/>
      <SpriteRenderer Texture="art/disc.png" Size="0.9 0.9" Tint="#e8b680"/>
    </Node>
  </Node>
  <Node Prefab="parts/swordsman.xml" Position="-3 -0.81"/>
</Scene>
