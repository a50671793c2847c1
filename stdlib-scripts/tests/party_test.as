PartyControl@ LoadParty() {
    test.Load("tests/battle.xml");
    test.Step();
    return scene.Find("Party").Get<PartyControl>();
}

// The names of all whom the player drives.
string Driven() {
    string names;
    array<string> all = {"Ann", "Bob", "Cy", "Foe"};
    for (uint i = 0; i < all.length(); i++) {
        Node@ one = scene.Find(all[i]);
        if (one !is null && one.Get<ControlSource>().Driver == Driver::Player) names += all[i];
    }
    return names;
}

[Test] void PartyControlCyclesBothWaysAndSkipsTheDead() {
    PartyControl@ party = LoadParty();
    test.Equal(Driven(), "Ann");
    Tap("PreviousMember");
    test.Equal(Driven(), "Cy");
    Tap("NextMember");
    HealthOf("Bob").Kill();
    Tap("NextMember");
    test.Equal(Driven(), "Cy");
    test.Equal(party.LeaderName, "Cy");
    test.Equal(scene.Find("Camera").Get<CameraFollow2D>().Target, scene.Find("Cy"));
}

[Test] void PartyControlMovesOnlyTheLeader() {
    LoadParty();
    test.Input("Move", 1);
    Play(0.5);
    Tap("NextMember");
    Play(0.5);
    test.Equal(MotionOf("Ann").Velocity, Vec2(0, 0));
    test.Equal(MotionOf("Bob").Velocity, Vec2(6, 0));
    test.Equal(At("Cy"), Vec2(0, 4));
}

[Test] void PartyControlPossessesOnlyLivingMembers() {
    PartyControl@ party = LoadParty();
    HealthOf("Bob").Kill();
    test.False(party.Possess(scene.Find("Bob")));
    test.False(party.Possess(scene.Find("Foe")));
    test.False(party.Possess(null));
    test.Equal(Driven(), "Ann");
    scene.Find("Foe").AddToGroup("party");
    test.True(party.Possess(scene.Find("Foe")));
    test.Equal(Driven(), "Foe");
    scene.Find("Foe").RemoveFromGroup("party");
    test.Step();
    test.Equal(Driven(), "Ann");
}

[Test] void PartyControlHandsOverUntilNobodyIsLeftAndResumesOnRevival() {
    PartyControl@ party = LoadParty();
    Tap("NextMember");
    Listener@ listener = Listen();
    party.LeaderChanged.Connect(listener.OnNode);
    scene.Find("Bob").Destroy();
    test.Step();
    HealthOf("Cy").Kill();
    test.Step();
    HealthOf("Ann").Kill();
    Tap("NextMember");
    test.Equal(Driven(), "");
    HealthOf("Cy").Revive(1);
    test.Step();
    test.Equal(Driven(), "Cy");
    test.Equal(listener.Heard, "Cy Ann null Cy ");
}

[Test] void PartyControlStartsWithWhomTheSceneGaveThePlayer() {
    LoadParty();
    scene.Find("Party").Destroy();
    scene.Find("Ann").Get<ControlSource>().SetDriver(Driver::Nobody);
    scene.Find("Bob").Get<ControlSource>().SetDriver(Driver::Player);
    scene.Find("Cy").Get<ControlSource>().SetDriver(Driver::Player);
    scene.CreateNode().Add<PartyControl>();
    test.Step();
    test.Equal(Driven(), "Bob");
}
