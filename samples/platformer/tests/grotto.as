void GoThroughTheDoor(float floor, const string &in leadsTo) {
    PutFeetAt(2.2, floor);
    test.Step(2);
    Hold("Climb", -1, 50);
    test.Equal(scene.File, leadsTo);
    test.Step(2);
}

[Test] void TheGrottoIsBehindADoorAndItsCoinsAreOfferedOnce() {
    StartAt(2, 4, 12);
    int before = coinsOffered;
    GoThroughTheDoor(12, "scenes/grotto.xml");
    int offered = coinsOffered;
    test.Equal(offered - before, scene.FindInGroup("coins").length());
    GoThroughTheDoor(11, "scenes/level2.xml");
    GoThroughTheDoor(12, "scenes/grotto.xml");
    test.Equal(coinsOffered, offered);
}

[Test] void TheFoxCanClimbOutOfEveryPool() {
    test.Load("scenes/grotto.xml");
    test.Step();
    PutFeetAt(38.5, 16);
    for (int i = 0; i < 40 && Fox().Position.X > 8; i++) {
        test.Input("Move", -1);
        Hold("Jump", 1, 18);
        test.Step();
        Hold("Jump", 1, 18);
        test.Step(14);
    }
    test.True(Fox().Position.X <= 8);
}
