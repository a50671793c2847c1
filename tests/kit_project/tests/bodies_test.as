[Test] void ABodyFallsAndTakesImpulsesAndForces() {
    Begin();
    RigidBody2D@ body = scene.Spawn("prefabs/crate.xml", Vec2()).Get<RigidBody2D>();
    test.Step(30);
    test.Near(body.Velocity.Y, 10, 0.001);
    body.GravityScale = 0;
    body.ApplyImpulse(Vec2(2, -10));
    body.ApplyForce(Vec2(60, 0));
    body.AngularVelocity = 90;
    test.Step(30);
    test.Near(body.Velocity, Vec2(3, 0), 0.001);
    test.Near(body.node.Rotation, 45, 0.01);
}

[Test] void LayersAndMasksDecideWhatMeets() {
    Begin();
    Ground().Get<Collider2D>().Layer = 2;
    Node@ held = scene.Spawn("prefabs/crate.xml", Vec2(5, -1));
    Node@ ghost = scene.Spawn("prefabs/crate.xml", Vec2(-5, -1));
    Motion2D@ hero = Hero();
    ghost.Get<Collider2D>().Mask = 1;
    hero.node.Get<Collider2D>().Mask = 1;
    test.Step(60);
    test.Near(held.Position.Y, -0.5, 0.02);
    test.True(ghost.Position.Y > 5 && At(hero).Y > 5);
}

[Test] void AConcaveOutlineKeepsItsHollowAndAChainBears() {
    Begin();
    Collider2D@ cup = Make("Cup").Add<Collider2D>();
    array<Vec2> outline = {Vec2(-2, -3), Vec2(-1, -3), Vec2(-1, 0), Vec2(1, 0), Vec2(1, -3), Vec2(2, -3), Vec2(2, 1),
                           Vec2(-2, 1)};
    cup.set_Points(outline);
    cup.Shape = ColliderShape::Polygon;
    Collider2D@ wire = Make("Wire", 10).Add<Collider2D>();
    wire.set_Points({Vec2(-2, 0), Vec2(0, 0), Vec2(2, 0)});
    wire.Shape = ColliderShape::Chain;
    Motion2D@ inCup = Hero(0, -5);
    Motion2D@ onWire = Hero(10, -5);
    test.Step(60);
    test.Near(At(inCup).Y, kStanding, 0.002);
    test.Near(At(onWire).Y, kStanding, 0.002);
}

Node@ Sensor() {
    Node@ sensor = Box(3, -1, 2, 4);
    sensor.Name = "Sensor";
    sensor.Get<Collider2D>().Sensor = true;
    sensor.Add<Witness>();
    return sensor;
}

[Test] void ASensorBlocksNothingAndTellsBothNodes() {
    Motion2D@ hero = Standing();
    Sensor();
    hero.Move(1);
    test.Step(60);
    Heard("Hero:Enter Sensor:Enter Hero:Exit Sensor:Exit");
    test.Near(At(hero).X, 5.75, 0.01);
}

[Test] void EveryWayOutOfASensorGivesOneExit() {
    for (int way = 0; way < 4; way++) {
        Standing();
        Node@ body = scene.Spawn("prefabs/crate.xml", Vec2(3, -0.5));
        Sensor();
        test.Step(5);
        Heard("Sensor:Enter");
        if (way == 0) body.Destroy();
        if (way == 1) body.SetEnabled(false);
        if (way == 2) body.Get<Collider2D>().Mask = 0;
        if (way == 3) {
            body.Position = Vec2(20, -0.5);
            @body.Parent = Make("Holder", -17, 0);
        }
        test.Step(5);
        Heard("Sensor:Exit");
    }
}

[Test] void EachJointHolds() {
    Begin("scenes/joints.xml");
    test.Step(30);
    test.Near(scene.Find("Lamp").Position.DistanceTo(Vec2(0, -5)), 2, 0.02);
    test.True(scene.Find("Lamp").Position.Y > -4 && scene.Find("Door").Rotation > 30);
    test.Near(scene.Find("Door").ToWorld(Vec2(-1, 0)), Vec2(9, -5), 0.02);
    test.Near(scene.Find("Slider").Position, Vec2(21.29, -3.71), 0.02);
    test.Near(scene.Find("Sign").Position, Vec2(30, -5), 0.01);
}

string SidesOf(const string &in path, ProbeSpace space) {
    ContactProbe2D@ probe = scene.Find(path).Get<ContactProbe2D>();
    probe.Space = space;
    test.Step(1);
    return (probe.Touching(Side::Up) ? "U" : "") + (probe.Touching(Side::Left) ? "L" : "") +
           (probe.Touching(Side::Right) ? "R" : "") + (probe.Touching(Side::Down) ? "D" : "");
}

[Test] void AProbesSidesFollowItsSpace() {
    Begin("scenes/probes.xml");
    test.Equal(SidesOf("TurnedNode", ProbeSpace::Global), "D");
    test.Equal(SidesOf("TurnedNode", ProbeSpace::Node), "RD");
    test.Equal(SidesOf("TurnedNode", ProbeSpace::Collider), "RD");
    test.Equal(SidesOf("TurnedCollider", ProbeSpace::Global), "D");
    test.Equal(SidesOf("TurnedCollider", ProbeSpace::Node), "D");
    test.Equal(SidesOf("TurnedCollider", ProbeSpace::Collider), "R");
}

[Test] void AProbesRaysAreEvenlySpaced() {
    Begin("scenes/probes.xml");
    ContactProbe2D@ probe = scene.Find("Beam").Get<ContactProbe2D>();
    test.Equal(SidesOf("Beam", ProbeSpace::Global), "");
    probe.RayCount = 4;
    test.Equal(SidesOf("Beam", ProbeSpace::Global), "D");
    test.Equal(probe.Other(Side::Down), scene.Find("Post"));
    probe.RayCount = 2;
    probe.RayOffset = 8;
    test.Equal(SidesOf("Beam", ProbeSpace::Global), "D");
    probe.Tag = "Ground";
    test.Equal(SidesOf("Beam", ProbeSpace::Global), "");
}

[Test] void AProbeSignalsChangesAndIgnoresSensors() {
    Begin();
    Ground();
    Motion2D@ hero = Hero();
    hero.node.Add<ContactProbe2D>();
    Box(0, -3, 4, 1).Get<Collider2D>().Sensor = true;
    test.Step(3);
    hero.Jump();
    test.Step(70);
    test.True(Count("Touched") == 2 && Count("Touched:Down") == 2 && Count("Parted:Down") == 1, notes);
}

[Test] void RaysAndQueriesSeeTheLevel() {
    Begin();
    Node@ ground = Ground();
    RayCast2D@ ray = Make("Eye", 1, -2).Add<RayCast2D>();
    ray.Target = Vec2(0, 3);
    test.Step(1);
    test.True(ray.Colliding && ray.Other is ground && ray.Normal == Vec2(0, -1));
    test.Near(ray.Point, Vec2(1, 0), 0.001);
    ray.Mask = 2;
    test.Step(1);
    test.True(!ray.Colliding && ray.Other is null);
    test.Near(physics.CastRay(Vec2(0, -2), Vec2(0, 2)).Distance, 2, 0.001);
    test.Near(physics.CastCircle(Vec2(0, -2), Vec2(0, 2), 0.5).Distance, 1.5, 0.001);
    test.Equal(physics.OverlapBox(Vec2(), Vec2(1, 1))[0], ground);
}
