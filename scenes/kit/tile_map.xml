<Scene Version="1">
  <Node Prefab="parts/caption.xml">
    <Node Name="Title"><Label Text="TileMap"/></Node>
    <Node Name="Try">
      <Label Text="Cross the hill, jump up through the planks, and dig to the coins with X. Stone does not give way."/>
    </Node>
  </Node>
  <Node Name="Level" Position="-11 -10">
    <TileMap Source="levels/meadow.tmx"/>
  </Node>
  <Node Name="Footer" Position="0 1.9"><SpriteRenderer Size="22 0.9" Tint="#34324c"/></Node>
  <Node Prefab="parts/player.xml" Position="-8 -0.81">
    <Script Class="Digger" Level="../Level"/>
    <Script Class="CoinCounter"/>
    <Node Name="Crumbs" Position="0.9 0">
      <Particles2D Area="0.8 1.4" Speed="3" Gravity="0 18" Lifetime="0.5" Spin="300" StartColor="#b07446"
                   EndColor="#6e463000" Order="4"/>
    </Node>
  </Node>
</Scene>
