<Scene Version="1">
  <Node Name="Map"><TileMap Source="levels/fort.tmx"/></Node>
  <Node Name="Party" Prefab="prefabs/party.xml" Position="5.5 10.5"/>
  <Node Name="Battle" Prefab="prefabs/battle.xml">
    <Script Class="Battle" Title="3. Frostgate" Next="scenes/ending.xml"/>
    <Node Name="Hint">
      <Script Class="Hints">
        <Lines>
          <Item>The Rat King waits inside. Roll through his rings</Item>
          <Item>Keep Moss alive: she runs to the fallen</Item>
        </Lines>
      </Script>
    </Node>
  </Node>
  <Node Name="Weather" Position="22 10">
    <Particles2D Area="46 24" Lifetime="4" StartSize="0.14" EndSize="0.12" MaxParticles="300" Order="9"
                 Rate="70" Direction="110" Spread="20" Speed="2.5" StartColor="#f1eee2" EndColor="#6eb2e0"/>
  </Node>
  <Node Name="Tent" Groups="doors" Position="33.5 4.5"/>
  <Node Name="Tent" Groups="doors" Position="37.5 4.5"/>
  <Node Name="Tent" Groups="doors" Position="32.5 16.5"/>
  <Node Name="Tent" Groups="doors" Position="37.5 16.5"/>
</Scene>
