<Scene Version="1">
  <Node Name="Map"><TileMap Source="levels/ruins.tmx"/></Node>
  <Node Name="Party" Prefab="prefabs/party.xml" Position="5.5 10.5"/>
  <Node Name="Battle" Prefab="prefabs/battle.xml">
    <Script Class="Battle" Title="2. The Old Abbey" Next="scenes/fort.xml"/>
    <Node Name="Hint">
      <Script Class="Hints">
        <Lines>
          <Item>Stoats shoot far and hard. Pip shoots farther</Item>
          <Item>Powder kegs hurt everyone near them</Item>
          <Item>Wounds mend out of the line of fire, for both sides</Item>
        </Lines>
      </Script>
    </Node>
  </Node>
  <Node Name="Weather" Position="22 10">
    <Particles2D Area="46 24" Lifetime="4" StartSize="0.14" EndSize="0.12" MaxParticles="300" Order="9"
                 Rate="14" Spread="360" Speed="0.5" StartColor="#fcd054" EndColor="#cce27a00"/>
  </Node>
</Scene>
