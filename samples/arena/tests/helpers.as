// A round on Clover Isle between two players who stand close together. It has just begun, so no crate has come.
void LoadDuel(int wins = 3) {
    birdCount = 2;
    winsNeeded = wins;
    test.Load("scenes/match.xml");
    test.Join(0);
    test.Join(1);
    test.Step(80);
    test.True(match.Fighting);
    match.Birds[0].Motion.Teleport(Vec2(-0.6, 1.88));
    match.Birds[1].Motion.Teleport(Vec2(0.6, 1.88));
    test.Step(2);
}

void Tap(const string &in action, int player = 0) {
    test.Input(action, 1, player);
    test.Step();
    test.Input(action, 0, player);
    test.Step();
}
