<Scene Version="1">
  <Node Prefab="parts/caption.xml">
    <Node Name="Title"><Label Text="RigidBody2D"/></Node>
    <Node Name="Try">
      <Label Text="Push the crates over. X throws them all up with one impulse, so the heavy one hardly rises."/>
    </Node>
  </Node>
  <Node Prefab="parts/room.xml"/>
  <Node Name="Crates">
    <Script Class="Tosser" Impulse="0 -10"/>
    <Node Name="Bottom" Prefab="parts/crate.xml" Position="-2 -0.5"/>
    <Node Name="Top" Prefab="parts/crate.xml" Position="-1.9 -1.52"/>
    <Node Name="Light" Prefab="parts/crate.xml" Position="2 -0.5">
      <Label FontSize="9" Color="#141220" Text="{RigidBody2D.Mass} kg"/>
    </Node>
    <Node Name="Heavy" Prefab="parts/crate.xml" Position="5 -0.5">
      <Collider2D Density="4"/>
      <SpriteRenderer Tint="#6d708c"/>
      <Label FontSize="9" Color="#141220" Text="{RigidBody2D.Mass} kg"/>
    </Node>
  </Node>
  <Node Prefab="parts/player.xml" Position="-7 -0.81"/>
</Scene>
