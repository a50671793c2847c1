BattleRoster@ LoadRoster() {
    test.Load("tests/battle.xml");
    test.Step();
    return scene.Find("Roster").Get<BattleRoster>();
}

void KillTeam(int team) {
    for (int i = 0; i < teams.Count(team); i++) teams.Member(team, i).Get<Health>().Kill();
}

[Test] void BattleRosterCountsTheLivingAndDeclaresOneWin() {
    BattleRoster@ roster = LoadRoster();
    Listener@ eliminated = Listen();
    Listener@ ended = Listen();
    roster.Eliminated.Connect(eliminated.OnNumber);
    roster.Ended.Connect(ended.OnNumber);
    test.Equal(roster.Living.getSize(), 2, "the neutral crate is on no team");
    test.Equal(int(roster.Living["0"]), 3);
    HealthOf("Bob").Kill();
    scene.Find("Foe").Destroy();
    Play(2);
    test.Equal(int(roster.Living["0"]), 2);
    test.Equal(int(roster.Living["1"]), 0);
    test.Equal(roster.Result, "Blue wins");
    test.True(scene.Find("Banner").Enabled);
    test.Equal(eliminated.Heard, "1 ");
    test.Equal(ended.Heard, "0 ");
}

[Test] void BattleRosterCallsADrawWhenTheLastFallWithinTheDelay() {
    BattleRoster@ roster = LoadRoster();
    KillTeam(1);
    Play(0.3);
    KillTeam(0);
    Play(1);
    test.Equal(roster.Result, "Draw");
    test.Equal(roster.Winner, -1);
}

[Test] void BattleRosterPlaysOnAfterARevivalInTime() {
    BattleRoster@ roster = LoadRoster();
    KillTeam(0);
    Play(0.3);
    HealthOf("Ann").Revive(1);
    Play(1);
    test.False(roster.Over);
    KillTeam(0);
    Play(1);
    test.Equal(roster.Result, "Team 1 wins");
    HealthOf("Ann").Revive(1);
    Play(1);
    test.True(roster.Over, "a verdict stands");
    roster.Reset();
    Play(1);
    test.False(roster.Over || scene.Find("Banner").Enabled);
}

[Test] void BattleRosterWaitsForASecondTeam() {
    test.Load("tests/topdown.xml");
    BattleRoster@ roster = scene.CreateNode().Add<BattleRoster>();
    Play(1);
    test.False(roster.Over);
    scene.Spawn("tests/bat.xml", Vec2(0, 0)).Get<Health>().Team = 7;
    test.Step();
    test.Equal(int(roster.Living["7"]), 1);
}
