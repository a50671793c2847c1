AIMover@ LoadCover() {
    test.Load("tests/cover.xml");
    Play(0.1);
    return scene.Find("Hero").Get<AIMover>();
}

[Test] void CoverTacticsActsAtItsThresholdInTheSameStep() {
    AIMover@ mover = LoadCover();
    HealthOf("Hero").Damage(4.9);
    Play(0.5);
    test.Equal(At("Hero"), Vec2(0, 3));
    HealthOf("Hero").Hp = 5;
    test.Step();
    test.Equal(mover.Goal, MoverGoal::Cover);
    test.NotEqual(At("Hero"), Vec2(0, 3));
}

[Test] void CoverTacticsHoldsFromArrivalThenCoolsDown() {
    AIMover@ mover = LoadCover();
    HealthOf("Hero").Damage(8);
    for (int i = 0; i < 120 && !mover.InCover; i++) test.Step();
    test.False(teams.CanSee(scene.Find("Foe"), scene.Find("Hero")));
    Play(0.95);
    test.True(mover.InCover);
    Play(0.1);
    test.Equal(mover.Goal, MoverGoal::Target);
    Play(1.9);
    test.Equal(mover.Goal, MoverGoal::Target);
    Play(0.1);
    test.Equal(mover.Goal, MoverGoal::Cover);
}

[Test] void CoverTacticsComesOutWhenHealedOrPossessed() {
    AIMover@ mover = LoadCover();
    HealthOf("Hero").Damage(8);
    Play(0.2);
    HealthOf("Hero").Heal(8);
    test.Step();
    test.Equal(mover.Goal, MoverGoal::Target);
    HealthOf("Hero").Damage(8);
    Play(2.2);
    test.Equal(mover.Goal, MoverGoal::Cover);
    scene.Find("Hero").Get<ControlSource>().SetDriver(Driver::Player);
    Play(3);
    test.False(scene.Find("Hero").Get<CoverTactics>().Hiding);
}

[Test] void CoverTacticsWaitsAfterFindingNone() {
    AIMover@ mover = LoadCover();
    Listener@ listener = Listen();
    mover.CoverFailed.Connect(listener.OnSignal);
    scene.Find("Wall").Destroy();
    HealthOf("Hero").Damage(8);
    Play(3);
    test.Equal(listener.Heard, "! ! ");
}
