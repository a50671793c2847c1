<Prefab Version="1">
  <Node Name="Bramble" Groups="thorny">
    <SpriteRenderer Texture="art/bramble.png" Offset="0 -0.5"/>
    <Collider2D Size="0.8 2" Offset="0 -0.5"/>
    <Health Max="1" Team="2" DestroyOnDeath="true"/>
    <Hurtbox2D Size="0.7 2" Offset="0 -0.5"/>
    <Script Class="Enemy"/>
  </Node>
</Prefab>
