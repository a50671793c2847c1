<Prefab Version="1">
  <Node Name="Player" Prefab="presets/platformer_character.xml">
    <SpriteRenderer Order="2"/>
    <Script Class="Walker"/>
    <Node Name="Eye" Position="0.2 -0.45">
      <SpriteRenderer Size="0.15 0.25" Tint="#141220" Order="3"/>
    </Node>
  </Node>
</Prefab>
