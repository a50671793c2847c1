<Prefab Version="1">
  <Node Name="Player" Prefab="parts/player.xml">
    <Animator Controller="anim/slash.xml"/>
    <Script Class="Attacker"/>
    <Node Name="Blade" Position="0.3 0.1" Rotation="-50">
      <SpriteRenderer Size="1.4 0.15" Pivot="0 0.5" Tint="#f1eee2" Order="4"/>
    </Node>
    <Node Name="Reach" Position="1.1 0">
      <Hitbox2D Active="false" Size="1.4 0.8"/>
    </Node>
  </Node>
</Prefab>
