<Scene Version="1">
  <Node Name="Blade">
    <SpriteRenderer Size="6 0.5" Tint="#ffbf26"/>
    <Spinner Speed="60"/>
    <Script Class="Blade"/>
  </Node>
</Scene>
