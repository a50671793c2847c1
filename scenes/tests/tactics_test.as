float Apart(const string &in a, const string &in b) { return scene.Find(a).Position.DistanceTo(scene.Find(b).Position); }

[Test] void TheHunterComesRoundTheWallsAndHides() {
    Open("kit/ai_mover.xml");
    AIMover@ mover = scene.Find("Hunter").Get<AIMover>();
    test.Step(420);
    test.True(mover.AtGoal && mover.SeesTarget);
    test.Near(Apart("Hunter", "Player"), 1.5, 0.3);
    Tap("Action");
    test.Step(240);
    test.True(mover.InCover && !mover.SeesTarget, "hidden");
    Tap("Action");
    test.Step(240);
    test.Near(Apart("Hunter", "Player"), 1.5, 0.3);
}

[Test] void TheArrowsSteerWhicheverCharacterThePlayerDrives() {
    Open("kit/control_source.xml");
    Hold("Move", -1, 90);
    test.True(scene.Find("Blue").Position.X < -9);
    test.Step(150);
    test.Near(Apart("Blue", "Green"), 2, 0.4);
    Tap("Action");
    Hold("MoveY", -1, 60);
    Hold("Move", 1, 240);
    test.True(scene.Find("Green").Position.X > 9);
    test.Step(60);
    test.Near(Apart("Blue", "Green"), 2, 0.4);
}

[Test] void TheTurretFiresOnlyAtWhatIsInRangeAndInSight() {
    Open("kit/ranged_weapon.xml");
    test.Step(60);
    test.Equal(Hp("Player"), 10, "out of range");
    Player().Teleport(Vec2(1.2, -5.4));
    test.Step(60);
    test.Equal(Hp("Player"), 10, "behind the wall");
    Player().Teleport(Vec2(0.6, -3.6));
    test.Step(60);
    test.Equal(Hp("Player"), 8);
}

[Test] void ThePlayersGunKeepsToItsRate() {
    Open("kit/ranged_weapon.xml");
    Hold("Action", 1, 40);
    test.Step(60);
    test.Equal(Hp("Turret"), 2, "three shots in two thirds of a second");
}

[Test] void TheWallStopsTheShotAndTheShellClearsIt() {
    Open("kit/ballistic.xml");
    Tap("Action");
    test.Step(8);
    test.Near(scene.Find("Sparks").Position.X, 0, 0.1);
    test.Equal(scene.Find("Sparks").Get<Particles2D>().Count, 24);
    test.Equal(Hp("Dummy"), 9);
    test.Step(70);
    test.Equal(Hp("Dummy"), 6);
}
