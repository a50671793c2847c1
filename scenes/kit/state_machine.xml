<Scene Version="1">
  <Node Prefab="parts/caption.xml">
    <Node Name="Title"><Label Text="StateMachine"/></Node>
    <Node Name="Try">
      <Label Text="Stand, run and jump. The colour and the label follow the state."/>
    </Node>
  </Node>
  <Node Prefab="parts/room.xml"/>
  <Node Prefab="parts/player.xml" Position="0 -0.81">
    <StateMachine States="Idle Run Air"/>
    <Script Class="Moods"/>
    <Label Offset="0 -38" FontSize="10" Color="#f1eee2" Text="{StateMachine.Current} {StateMachine.Time:0.0} s"/>
  </Node>
</Scene>
