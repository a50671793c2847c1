class TeamCounter : Script {
    int Calls;

    void FixedUpdate(float dt) {
        while (true) {
            teams.Living(0);
            Calls++;
        }
    }
}

[Test] void TeamQueriesCountAgainstTheBudgetByTheSizeOfTheScene() {
    test.Load("tests/topdown.xml");
    TeamCounter@ amongFew = scene.CreateNode().Add<TeamCounter>();
    test.ExpectError("budget");
    test.Step();
    for (int i = 0; i < 1000; i++) scene.Spawn("tests/bat.xml", Vec2(0, 0));
    TeamCounter@ amongMany = scene.CreateNode().Add<TeamCounter>();
    test.Step();
    test.True(amongMany.Calls > 0 && amongMany.Calls * 10 < amongFew.Calls);
}
