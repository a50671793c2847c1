<Scene Version="1">
  <Node Prefab="parts/caption.xml">
    <Node Name="Title"><Label Text="Root motion"/></Node>
    <Node Name="Try">
      <Label Text="Press X to lunge three metres. The wall stops the lunge as it stops any move."/>
    </Node>
  </Node>
  <Node Prefab="parts/room.xml"/>
  <Node Name="Wall" Prefab="parts/block.xml" Position="2.5 -1.5" Scale="1 3"/>
  <Node Prefab="parts/swordsman.xml" Position="-3 -0.81">
    <Animator Controller="anim/lunge.xml"/>
  </Node>
</Scene>
