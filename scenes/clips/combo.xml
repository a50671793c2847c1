<Scene Version="1">
  <Node Prefab="parts/caption.xml">
    <Node Name="Title"><Label Text="Combo"/></Node>
    <Node Name="Try">
      <Label Text="Press X for one swing, or again during it for two. Both end in the same recover clip."/>
    </Node>
  </Node>
  <Node Prefab="parts/room.xml"/>
  <Node Prefab="parts/dummy.xml" Position="1 -0.8"/>
  <Node Prefab="parts/swordsman.xml" Position="-0.6 -0.81">
    <Animator Controller="anim/combo.xml"/>
    <Label Offset="-8 -62" FontSize="10" Color="#a6adc0" Text="{Animator.Current}"/>
  </Node>
</Scene>
