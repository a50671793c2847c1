void Swing() {
    Tap("Action");
    test.Step(20);
}

[Test] void TheDummyShowsItsHitPointsAndReturns() {
    Open("kit/health.xml");
    WalkTo(-0.8);
    Swing();
    test.Equal(Shown("Dummy"), "2 / 3");
    Swing();
    Swing();
    test.Equal(Shown("Dummy"), "0 / 3");
    test.Step(60);
    test.Equal(Shown("Dummy"), "3 / 3");
}

[Test] void TheHeadTakesDoubleDamage() {
    Open("kit/hurtbox2d.xml");
    WalkTo(-0.8);
    Swing();
    test.Equal(Hp("Dummy"), 9);
    WalkTo(0.8);
    test.Input("Jump", 1);
    WalkTo(2.2);
    test.Step(40);
    test.Equal(Motion().Floor, scene.Find("Box"));
    Hold("Move", -1, 1);
    Swing();
    test.Equal(Hp("Dummy"), 7);
}

int HitsOf(const string &in spikes) { return scene.Find(spikes).Get<HitCounter>().Hits; }

void VisitTwice(float x) {
    WalkTo(x - 0.5);
    test.Step(60);
    WalkTo(x - 2);
    WalkTo(x - 0.5);
}

[Test] void EachRowOfSpikesFollowsItsPolicy() {
    Open("kit/hitbox2d.xml");
    VisitTwice(-4.5);
    test.Equal(Shown("OnEnter"), "onEnter\nhits: 2");
    VisitTwice(0);
    test.Equal(HitsOf("Once"), 1);
    Tap("Action");
    test.Equal(HitsOf("Once"), 2);
    WalkTo(4);
    test.Equal(HitsOf("Periodic"), 1);
    test.Step(60);
    test.Equal(HitsOf("Periodic"), 3);
}

[Test] void BallsLastTwoSeconds() {
    Open("kit/lifetime.xml");
    Tap("Action");
    test.Step(28);
    Tap("Action");
    test.Equal(Shown("Sign"), "In play: 2");
    test.Step(90);
    test.Equal(Shown("Sign"), "In play: 1");
    test.Step(30);
    test.Equal(Shown("Sign"), "In play: 0");
}

[Test] void ThePitKillsAndCanBeJumped() {
    Open("kit/kill_zone2d.xml");
    WalkTo(-1);
    test.Step(70);
    test.Equal(Shown("Sign"), "Falls: 1");
    test.Near(Player().Position.X, -6, 0.01);
    Hold("Move", 1, 42);
    test.Input("Jump", 1);
    WalkTo(4);
    test.Equal(Shown("Sign"), "Falls: 1");
}

[Test] void TheHighestFlagPassedIsWhereYouReturn() {
    Open("kit/checkpoint2d.xml");
    WalkTo(-2);
    test.Equal(Tint("First/Cloth"), kGrass);
    WalkTo(3);
    WalkTo(-7.5);
    Hold("Move", -1, 20);
    test.True(Player().Get<Health>().Dead);
    test.Step(40);
    test.Near(Player().Position.X, 2, 0.01);
    test.Equal(Tint("First/Cloth"), kStone);
    test.Equal(Tint("Second/Cloth"), kGrass);
}

[Test] void AKeyReturnsYouToTheMarker() {
    Open("kit/respawn.xml");
    WalkTo(0);
    Tap("Action");
    test.Step(20);
    test.Near(Player().Position.X, -4, 0.01);
    WalkTo(2);
    Tap("MoveY");
    WalkTo(5);
    Tap("Action");
    test.Step(20);
    test.Near(Player().Position, scene.Find("Marker").Position, 0.01);
    test.Near(Player().Position.X, 2.25, 0.25);
    test.Equal(Shown("Sign"), "Respawns: 2");
}

[Test] void TheCounterCountsFiveCoins() {
    Open("kit/pickup2d.xml");
    WalkTo(3.7);
    test.Equal(Shown("Counter"), "Coins: 4");
    Hold("Jump", 1, 30);
    test.Equal(Shown("Counter"), "Coins: 5");
    test.Equal(scene.FindInGroup("coins").length(), 0);
}
