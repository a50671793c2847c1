<SavedGame Version="4" Length="0000000654" Scene="main.xml">
  <Globals>
    <Field Name="played" Type="bool" Value="true"/>
  </Globals>
  <Scene File="main.xml">
    <Node Path="/Rooms" Marks="37433053 479a4ec5 0 ba119253">
      <Map Source="world.ldtk#@Cave" Chosen="true">
        <Tile Number="1" At="1 1"/>
        <Layer Path="Walls" Id="1" Played="3 0 1"/>
      </Map>
    </Node>
    <Node Path="/Cavern" Marks="37433053 e28df187 0 ba119253">
      <Map Source="rock.tsx#+Floor:solid:2">
        <Tile Number="1" Picture="rock.png"/>
        <Layer Path="Floor" Played="-1 4 1, 0 4 1, 1 4 1"/>
      </Map>
    </Node>
  </Scene>
</SavedGame>
