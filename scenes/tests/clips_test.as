// Plays until the character is idle again, and names the states on the way.
string StatesUntilIdle() {
    Animator@ animator = Player().Get<Animator>();
    string last = animator.Current;
    string all = last;
    for (int i = 0; i < 100 && last != "Idle"; i++) {
        float angle = Player().Find("Blade").Rotation;
        test.Step(1);
        if (animator.Current == "Recover") test.Near(Player().Find("Blade").Rotation, angle, 13, "recovering is smooth");
        if (animator.Current != last) all += " " + animator.Current;
        last = animator.Current;
    }
    test.Near(Player().Find("Blade").Rotation, -50, 0.01, "the blade is back at rest");
    return all;
}

[Test] void OnePressSwingsOnceAndHitsOnItsFrame() {
    Open("clips/combo.xml");
    Hold("Action", 1, 5);
    test.Equal(Hp("Dummy"), 10);
    test.Step(2);
    test.Equal(Hp("Dummy"), 9);
    test.Equal(StatesUntilIdle(), "Swing1 Recover Idle");
    test.Equal(Hp("Dummy"), 9);
}

[Test] void APressDuringTheSwingQueuesTheSecond() {
    Open("clips/combo.xml");
    Tap("Action");
    Tap("Action");
    test.Equal(StatesUntilIdle(), "Swing1 Swing2 Recover Idle");
    test.Equal(Hp("Dummy"), 8);
}

[Test] void ALungeGoesThreeMetresOrStopsAtTheWall() {
    Open("clips/lunge.xml");
    Tap("Action");
    test.Equal(StatesUntilIdle(), "Lunge Recover Idle");
    test.Near(Player().Position.X, 0, 0.01);
    Swing();
    test.Near(Player().Position.X, 1.59, 0.01);
    Hold("Move", -1, 1);
    Swing();
    test.Near(Player().Position.X, -1.43, 0.05, "it mirrors with the character");
}

[Test] void ACoinRisesFadesAndGoes() {
    Open("clips/coin.xml");
    Node@ coin = scene.Find("First");
    test.Input("Move", 1);
    for (int i = 0; i < 60 && stats.Pickups == 0; i++) test.Step(1);
    Hold("Move", 0, 15);
    test.Near(coin.Position, Vec2(-2, -2.3), 0.01);
    test.Near(Tint("First").A, 0.5, 0.01);
    test.Step(15);
    test.False(coin.Valid);
    test.Equal(stats.Pickups, 1);
}

[Test] void TheLiftCarriesYouToTheLedge() {
    Open("clips/lift.xml");
    WalkTo(0);
    test.Step(100 - time.Step);
    while (time.Step < 210) {
        test.Step(5);
        test.Equal(Motion().Floor, scene.Find("Lift"));
    }
    WalkTo(3);
    test.Equal(Motion().Floor, scene.Find("Ledge"));
}
