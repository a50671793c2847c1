<Scene Version="1">
  <Node Prefab="parts/caption.xml">
    <Node Name="Title"><Label Text="SavePosition"/></Node>
    <Node Name="Try">
      <Label Text="Push both crates, save with X, and load with Down. Only you and the gold crate are remembered."/>
    </Node>
  </Node>
  <Node Prefab="parts/room.xml"/>
  <Node Name="Kept" Prefab="parts/crate.xml" Position="3 -0.5">
    <SavePosition/>
    <SpriteRenderer Tint="#fcd054"/>
    <Label Offset="0 -28" FontSize="10" Color="#a6adc0" Text="SavePosition"/>
  </Node>
  <Node Name="Plain" Prefab="parts/crate.xml" Position="-3 -0.5">
    <Label Offset="0 -28" FontSize="10" Color="#a6adc0" Text="none"/>
  </Node>
  <Node Prefab="parts/player.xml" Position="0 -0.81">
    <SavePosition/>
    <Script Class="QuickSave"/>
    <Label Offset="0 -38" FontSize="10" Color="#f1eee2"/>
  </Node>
</Scene>
