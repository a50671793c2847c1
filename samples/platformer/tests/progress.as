[Test] void APitSendsTheFoxBackToTheLantern() {
    StartAt(1, 44.5, 8);
    PutFeetAt(57.5, 20);
    StepUntil("Dead");
    StepUntil("Idle");
    test.Near(Fox().Position.X, 44.5, 0.01);
    test.Equal(FoxHearts(), 3);
    test.Equal(falls, 1);
}

[Test] void ContinueRestoresTheLanternAndTheCoins() {
    StartAt(1, 18.5, 13.2);
    test.Equal(coins, 1);
    PutFeetAt(44.5, 8);
    test.Step(2);
    scene.Load("scenes/title.xml");
    coins = 0;
    test.Step(3);
    Tap("MenuAccept");
    test.Step(2);
    test.Equal(scene.File, "scenes/level1.xml");
    test.Near(Fox().Position.X, 44.5, 0.01);
    PutFeetAt(18.5, 13.2);
    test.Step(2);
    test.Equal(coins, 1, "a coin is taken only once");
}

[Test] void TheCrateOpensTheGate() {
    StartAt(2, 32, 14);
    Hold("Move", 1, 110);
    test.True(scene.Find("Level/Gate").Position.Y < 9.5);
}

[Test] void ACratePushedIntoAPitComesBack() {
    StartAt(2, 35, 14);
    Hold("Move", -1, 48);
    test.Step(150);
    test.Near(scene.Find("Level/Crate").Position, Vec2(33.5, 13.5), 0.1);
}

[Test] void ABeaconLeadsToTheNextLevel() {
    StartAt(1, 137, 7);
    StepUntil("Cheer");
    test.Step(140);
    test.Equal(scene.File, "scenes/level2.xml");
}

[Test] void PauseStopsTheGameAndResumes() {
    StartAt(1, 5, 16);
    Tap("Pause");
    Hold("Move", 1, 10);
    test.Equal(Fox().Position.X, 5);
    Tap("MenuAccept");
    Hold("Move", 1, 10);
    test.True(Fox().Position.X > 5.5);
}

[Test] void OptionsChangeTheVolume() {
    test.Load("scenes/title.xml");
    test.Step(2);
    ButtonAt(scene.Find("Title"), "Main/Options").Press();
    test.Step(2);
    Tap("MenuLeft");
    test.Near(settings.Volume("Music"), 0.9, 0.001);
}
