<Prefab Version="1">
  <Node Name="Dummy">
    <Health Max="10" Team="1"/>
    <Hurtbox2D Size="1 1.6"/>
    <Respawn Delay="1"/>
    <SpriteRenderer Size="1 1.6" Tint="#b07446"/>
    <Script Class="Flinch"/>
    <Bar Offset="0 -36" Size="40 4" BindValue="Health.Hp" BindMax="Health.Max" Color="#7cbc54" Background="#141220"/>
    <Label Offset="0 -47" FontSize="10" Color="#f1eee2" Text="{Health.Hp} / {Health.Max}"/>
  </Node>
</Prefab>
