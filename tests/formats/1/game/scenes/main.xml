<Scene Version="1">
  <!-- Written before step 1, so the script's Speed is still Pace. -->
  <Node Name="Level" Position="-2 0">
    <TileMap Source="levels/cave.tmx"/>
  </Node>
  <Node Name="Player" Position="0.5 -1.25" Tag="Hero" Groups="party living">
    <Collider2D Shape="capsule" Size="0.8 1.6"/>
    <Motion2D MaxSpeed="6.5"/>
    <Health Max="9"/>
    <SpriteRenderer Tint="#ff0000"/>
    <Script Class="Reporter" Pace="2.5" Mood="wary" Friend="../Bat" Title="Zoë &amp; the “bat”">
      <Route><Item>1 2</Item><Item Value="-3 4.5"/></Route>
    </Script>
  </Node>
  <Node Name="Bat" Prefab="prefabs/bat.xml" Position="3 -4">
    <Health Max="5"/>
  </Node>
</Scene>
