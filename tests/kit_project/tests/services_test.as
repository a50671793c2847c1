[Save] int gold;

class Glutton : Script {
    void FixedUpdate(float dt) { input.Consume("Jump"); }
}

[Test] void AConsumedPressReachesNoLaterScript() {
    Begin();
    Make("Glutton").Add<Glutton>();
    Clock@ clock = Make("Clock").Add<Clock>();
    test.Input("Jump", 1);
    test.Step(2);
    test.True(clock.FixedPresses == 0 && clock.Presses == 0 && input.Held("Jump"));
}

[Test] void ASavedGameKeepsHpAndAPersistedPoint() {
    Begin("scenes/authored.xml");
    test.Step(1);
    gold = 5;
    scene.Find("Wounded").Get<Health>().Heal(3);
    scene.Find("Walker").Get<Respawn>().SetPoint(Vec2(-9, -9));
    test.True(save.Write("slot") && !save.Read("other"));
    test.Step(1);
    gold = 0;
    scene.Find("Wounded").Get<Health>().Kill(null);
    test.True(save.Exists("slot") && save.Read("slot"));
    test.Step(2);
    test.Equal(gold, 5);
    test.Equal(scene.Find("Wounded").Get<Health>().Hp, 7);
    test.Equal(scene.Find("Walker").Position, Vec2(-9, -9));
}

[Test] void ARestartIsAsNewButKeepsSettings() {
    Begin("scenes/authored.xml");
    test.Step(1);
    gold = 5;
    settings.Set("difficulty", 2);
    scene.Find("Wounded").Get<Health>().Heal(3);
    game.Restart();
    test.Step(2);
    test.Equal(gold, 0);
    test.Equal(scene.Find("Wounded").Get<Health>().Hp, 4);
    test.Equal(settings.Get("difficulty", 0), 2);
}

class Errand : Script {
    void Ready() { Start(Run, 2); }

    void Run(int steps) {
        WaitSteps(steps);
        Note("Step" + time.Step);
        WaitFor(Start(Rest));
        WaitFor(node.Get<Health>().Died);
        After(0.1, Finish);
    }

    void Rest() {
        Wait(0.1);
        Note("Step" + time.Step);
    }

    void Finish() { Note("Finished"); }
}

[Test] void ACoroutineWaitsForTimeAndForTheKit() {
    Begin();
    Health@ health = Make("Runner").Add<Health>();
    health.node.Add<Errand>();
    test.Step(30);
    Heard("Step2 Step8");
    health.Kill(null);
    test.Step(10);
    Heard("Finished");
}

[Test] void ATweenNeedsNoEase() {
    Begin();
    Node@ door = Make("Door");
    tween.To(door, "Rotation", 90, 1);
    test.Step(30);
    test.Near(door.Rotation, 45, 0.001);
}

[Test] void ValuesAndRandomNumbersBehave() {
    Begin();
    test.Equal((Vec2(3, 0) + Vec2(0, 2) * 2).Length(), 5);
    test.Equal(Vec2().Normalized(), Vec2());
    test.True(MoveToward(0, 1, 5) == 1 && Lerp(0, 10, 0.5) == 5 && Clamp(5, 0, 1) == 1 && IsZeroApprox(Sign(0.0)));
    float first = random.Range(2, 3);
    test.True(first >= 2 && first <= 3 && random.Range(2, 3) != first);
    Begin();
    test.Equal(random.Range(2, 3), first);
}
