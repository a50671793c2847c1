<Prefab Version="1">
  <Node Name="Ball" Groups="balls">
    <RigidBody2D/>
    <Collider2D Shape="circle" Size="0.5 0.5" Restitution="0.7"/>
    <Lifetime Seconds="2" Despawn="true"/>
    <SpriteRenderer Texture="art/disc.png" Size="0.5 0.5" Tint="#f0823c"/>
    <Label Offset="0 -16" FontSize="9" Color="#a6adc0" Text="{Lifetime.Remaining:0.0}"/>
  </Node>
</Prefab>
