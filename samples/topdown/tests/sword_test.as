Sword@ TheSword() { return TheHero().Find("Sword").Get<Sword>(); }

void FullCombo() {
    for (int i = 0; i < 3; i++) {
        Tap("Attack");
        test.Step(10);
    }
    test.Step(30);
}

[Test] void TheSwordPointsWhereTheHeroLastWalked() {
    EnterEmpty("hall");
    Walk("MoveX", -1, 5);
    test.Step(10);
    test.Near(TheSword().Aim, Vec2(-1, 0), 0.01);
}

[Test] void TheStickAimsAgainstTheWalk() {
    EnterEmpty("hall");
    test.Input("AimY", -1);
    Walk("MoveX", 1, 5);
    test.Near(TheSword().Aim, Vec2(0, -1), 0.01);
}

[Test] void TheMouseAimsUntilItRests() {
    EnterEmpty("hall");
    test.Mouse(camera.ToScreen(TheSword().node.WorldPosition + Vec2(4, 0)));
    Walk("MoveX", -1, 5);
    test.Near(TheSword().Aim, Vec2(1, 0), 0.1);
    test.Step(130);
    Walk("MoveX", -1, 5);
    test.Near(TheSword().Aim, Vec2(-1, 0), 0.01);
}

[Test] void OnlyTheThirdBlowLunges() {
    EnterEmpty("hall");
    PutHero(Vec2(5, 8));
    test.Input("AimX", 1);
    Tap("Attack");
    test.Step(30);
    test.Near(TheHero().Position, Vec2(5, 8), 0.01);
    FullCombo();
    test.Near(TheHero().Position, Vec2(6.6, 8), 0.05);
    test.False(TheSword().Swinging());
}

[Test] void AWallStopsTheLunge() {
    EnterEmpty("hall");
    PutHero(Vec2(2, 5));
    test.Input("AimX", -1);
    FullCombo();
    test.Near(TheHero().Position.X, 1.3, 0.05);
}

[Test] void RollingOutOfALungeLeavesNoLiveBlade() {
    EnterEmpty("hall");
    PutHero(Vec2(5, 8));
    TheSword().node.Get<Animator>().Play("Lunge");
    test.Step(6);
    Hitbox2D@ point = TheSword().node.Find("Point").Get<Hitbox2D>();
    test.True(point.Active);
    Tap("Roll");
    test.Step(30);
    test.False(point.Active);
}

[Test] void TheWhetstoneAddsTheDamageInItsData() {
    EnterEmpty("hall");
    bag.Add("whetstone");
    PutHero(Vec2(5, 8));
    Node@ guard = scene.Spawn("prefabs/guard.xml", Vec2(6.2, 8));
    test.Input("AimX", 1);
    Tap("Attack");
    test.Step(6);
    test.Near(HpOf(guard), 4 - AllItems()["whetstone"]["damage"].Number, 0.001);
}
