<Prefab Version="1">
  <Node Name="Cannon">
    <RangedWeapon Projectile="parts/shot.xml"/>
    <Script Class="Cannon"/>
    <SpriteRenderer Texture="art/disc.png" Size="1 1" Tint="#6d708c" Order="2"/>
    <Node Name="Barrel">
      <SpriteRenderer Size="0.95 0.36" Pivot="0 0.5" Tint="#a6adc0" Order="1"/>
    </Node>
  </Node>
</Prefab>
