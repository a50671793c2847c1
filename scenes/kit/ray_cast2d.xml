<Scene Version="1">
  <Node Prefab="parts/caption.xml">
    <Node Name="Title"><Label Text="RayCast2D"/></Node>
    <Node Name="Try">
      <Label Text="The ray turns with you, and names what it hits. Face the crate, then the wall."/>
    </Node>
  </Node>
  <Node Prefab="parts/room.xml"/>
  <Node Prefab="parts/crate.xml" Position="2 -0.5"/>
  <Node Prefab="parts/player.xml" Position="-4 -0.81">
    <Node Name="Ray" Position="0 0.2">
      <RayCast2D Target="4 0"/>
      <Script Class="Pointer"/>
      <Label Offset="0 -46" FontSize="10" Color="#f1eee2" Text="{Pointer.Seen}"/>
    </Node>
  </Node>
</Scene>
