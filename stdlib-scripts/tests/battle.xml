<Scene Version="1">
  <Node Name="Party">
    <Script Class="PartyControl" Camera="../Camera"/>
  </Node>
  <Node Name="Roster">
    <Script Class="BattleRoster" Banner="../Banner">
      <TeamNames><Item>Blue</Item></TeamNames>
    </Script>
  </Node>
  <Node Name="Camera"><CameraFollow2D/></Node>
  <Node Name="Count"><Label Anchor="top" Text="{Roster/BattleRoster.Living[0]} v {Roster/BattleRoster.Living[1]}"/></Node>
  <Node Name="Banner" Enabled="false"><Label Anchor="center" Text="{Roster/BattleRoster.Result}"/></Node>
  <Node Name="Ann" Prefab="tests/soldier.xml" Groups="party"/>
  <Node Name="Bob" Prefab="tests/soldier.xml" Groups="party" Position="0 2"/>
  <Node Name="Cy" Prefab="tests/soldier.xml" Groups="party" Position="0 4"/>
  <Node Name="Foe" Prefab="tests/soldier.xml" Position="20 0"><Health Team="1"/></Node>
  <Node Name="Crate" Position="10 9"><Health Team="-1"/></Node>
</Scene>
