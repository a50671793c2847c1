[Test] void FollowerStopsAtItsDistance() {
    test.Load("tests/topdown.xml");
    Play(3);
    test.Near(At("Dog").DistanceTo(At("Post")), 1.5, 0.06);
    test.Equal(MotionOf("Dog").Velocity, Vec2(0, 0));
}

[Test] void FollowersIdleWhenTheTargetIsMissing() {
    array<string> scenes = {"tests/topdown.xml", "tests/ledges.xml"};
    for (uint i = 0; i < scenes.length(); i++) {
        test.Load(scenes[i]);
        Node@ post = scene.Find("Post");
        post.Position = Vec2(14, -0.81);
        for (int round = 0; round < 2; round++) {
            post.Enabled = true;
            Play(0.3);
            test.True(MotionOf("Dog").Velocity.Length() > 5);
            if (round == 0) post.Enabled = false;
            else post.Destroy();
            Play(0.3);
            test.Equal(MotionOf("Dog").Velocity, Vec2(0, 0));
        }
    }
    Node@ stray = scene.Spawn("tests/soldier.xml", Vec2(0, -20));
    stray.Add<Follower>();
    stray.Add<PlatformFollower>();
    Play(0.3);
    test.Equal(stray.Position, Vec2(0, -20));
}

[Test] void PlatformFollowerClimbsToItsTargetAndDropsBack() {
    test.Load("tests/ledges.xml");
    scene.Find("Post").Position = Vec2(6, -4.41);
    Play(4);
    test.Near(At("Dog").Y, -4.41, 0.02);
    scene.Find("Post").Position = Vec2(6, -0.81);
    Play(2);
    test.Near(At("Dog").Y, -0.81, 0.02);
}

[Test] void PlatformFollowerGetsUpBesideASolidTargetAndDownOffItsHead() {
    array<float> places = {4.3, 6, 7.7};
    for (uint i = 0; i < 9; i++) {
        test.Load("tests/ledges.xml");
        float x = places[i % 3];
        Node@ friend = scene.Spawn("tests/walker.xml", Vec2(x, -2.61));
        Node@ dog = scene.Find("Dog");
        dog.Position = Vec2(x + (int(i / 3) - 1) * 5, -0.81);
        @dog.Get<PlatformFollower>().Target = friend;
        Play(3);
        test.Near(At("Dog").Y, -2.61, 0.02, "case " + i);
        friend.Teleport(Vec2(At("Dog").X, -0.81));
        Play(3);
        test.Near(At("Dog").Y, -0.81, 0.02, "case " + i);
    }
}

[Test] void TheDeadDoNotFollow() {
    array<string> scenes = {"tests/topdown.xml", "tests/ledges.xml"};
    for (uint i = 0; i < scenes.length(); i++) {
        test.Load(scenes[i]);
        scene.Find("Post").Position = Vec2(14, -0.81);
        Play(0.3);
        scene.Find("Dog").Add<Health>().Kill();
        Play(0.3);
        test.Equal(MotionOf("Dog").Velocity, Vec2(0, 0));
    }
}

[Test] void PlatformFollowerWaitsUnderATargetThatItCannotReach() {
    test.Load("tests/ledges.xml");
    Listener@ listener = Listen();
    MotionOf("Dog").Jumped.Connect(listener.OnSignal);
    scene.Find("Post").Position = Vec2(2, -4);
    Play(2);
    test.Near(At("Dog"), Vec2(2, -0.81), 0.15);
    scene.Find("Low").Get<Collider2D>().OneWay = false;
    scene.Find("Low").Position = Vec2(2, -1.8);
    Play(1);
    test.Equal(listener.Heard, "", "neither thin air nor a ceiling is a platform");
}

[Test] void PlatformFollowerHopsOverABlock() {
    test.Load("tests/ledges.xml");
    scene.Find("Post").Position = Vec2(-12, -0.81);
    Play(4);
    test.Near(At("Dog"), Vec2(-10.5, -0.81), 0.1);
}

[Test] void PatrollerTurnsAtAWallAndAtAnEdge() {
    test.Load("tests/ledges.xml");
    float left = 40;
    float right = 40;
    for (int i = 0; i < 360; i++) {
        test.Step();
        left = min(left, At("Guard").X);
        right = max(right, At("Guard").X);
        test.Near(At("Guard").Y, -0.81, 0.02);
    }
    test.Near(left, 37.41, 0.02);
    test.Near(right, 43.6, 0.2);
    HealthOf("Guard").Kill();
    Play(0.3);
    test.Equal(MotionOf("Guard").Velocity, Vec2(0, 0));
}

[Test] void PatrollerGoesDownASlopeButNotOffALowLedge() {
    test.Load("tests/ledges.xml");
    Node@ hill = scene.CreateNode();
    hill.Position = Vec2(44, 0);
    Collider2D@ outline = hill.Add<Collider2D>();
    outline.Shape = ColliderShape::Chain;
    array<Vec2> points = {Vec2(0, 0), Vec2(2, 2), Vec2(5, 2), Vec2(5, 3), Vec2(9, 3)};
    outline.Points = points;
    float right = 40;
    for (int i = 0; i < 180; i++) {
        test.Step();
        right = max(right, At("Guard").X);
    }
    test.Near(right, 48.6, 0.2);
}

[Test] void PatrollerPausesAtTheEndsOfItsBeat() {
    test.Load("tests/topdown.xml");
    Play(0.7);
    test.Near(At("Guard"), Vec2(-20, 2.3), 0.1);
    test.Equal(MotionOf("Guard").Velocity, Vec2(0, 0));
    Play(1.2);
    test.Near(At("Guard"), Vec2(-20, -2.3), 0.1);
}

[Test] void PathPlatformGoesThereAndBackWithItsRider() {
    test.Load("tests/ledges.xml");
    array<Vec2> stops = {Vec2(62, 0), Vec2(62, -2), Vec2(62, 0), Vec2(60, 0), Vec2(62, 0)};
    Play(1.25);
    for (uint i = 0; i < stops.length(); i++) {
        test.Equal(At("Lift"), stops[i]);
        test.Near(At("Rider"), stops[i] + Vec2(0, -1.01), 0.08);
        Play(1.5);
    }
}

[Test] void PathPlatformLoopsAndStandsStillWithNoPoints() {
    test.Load("tests/ledges.xml");
    PathPlatform@ lift = scene.Find("Lift").Get<PathPlatform>();
    lift.Loop = true;
    Play(3.7);
    test.Near(At("Lift"), Vec2(61, -1), 0.1);
    lift.Points.resize(0);
    Play(1);
    test.Near(At("Lift"), Vec2(61, -1), 0.1);
}

[Test] void SpawnerKeepsToItsLimitsAndSaysWhenAllAreGone() {
    test.Load("tests/spawner.xml");
    Spawner@ nest = scene.Find("Nest").Get<Spawner>();
    Listener@ listener = Listen();
    nest.Cleared.Connect(listener.OnNumber);
    Play(0.45);
    test.Equal(nest.Count, 0);
    Play(1);
    test.Equal(nest.Count, 1);
    for (int wave = 1; wave <= 2; wave++) {
        Play(4);
        test.Equal(nest.Count, 2 * wave);
        test.Equal(nest.Alive, 2);
        test.Equal(listener.Heard, "");
        array<Node@>@ bats = scene.FindInGroup("bats");
        Node@ last = bats[bats.length() - 1];
        Node@ other = bats[bats.length() - 2];
        test.True(last.Position.DistanceTo(Vec2(5, 5)) <= 2 && last.Position != other.Position);
        last.Destroy();
        other.Get<Health>().Kill();
    }
    Play(3);
    test.Equal(nest.Count, 4);
    test.Equal(listener.Heard, "4 ");
}
