void AcceptResult() {
    test.Step(90);
    Tap("MenuAccept");
}

[Test] void AWinLeadsToTheNextBattle() {
    LoadBattle();
    KillGroup("raiders");
    test.Step(60);
    test.Equal(BattleOutcome(), "Victory!");
    AcceptResult();
    test.Equal(scene.File, "scenes/ruins.xml");
}

[Test] void ADefeatStartsTheBattleAgain() {
    LoadBattle();
    KillGroup("party");
    test.Step(60);
    test.Equal(BattleOutcome(), "Defeat");
    AcceptResult();
    test.Equal(scene.File, "scenes/meadow.xml");
    test.Equal(teams.Living(0), 4);
}

[Test] void FallingTogetherIsADraw() {
    LoadBattle();
    KillGroup("party");
    KillGroup("raiders");
    test.Step(60);
    test.Equal(BattleOutcome(), "Draw");
    AcceptResult();
    test.Equal(teams.Living(0), 4);
    test.Equal(teams.Living(1), 9);
}

[Test] void PauseStopsTheBattle() {
    LoadBattle();
    Tap("Pause");
    test.Input("Move", 1);
    test.Step(20);
    test.Near(Leader().WorldPosition, Vec2(5.5, 10.5), 0.01);
    Tap("Pause");
    test.Step(20);
    test.True(Leader().WorldPosition.X > 6);
}
