[Test] void MotionHasItsDefaultsAndBringsAKinematicBody() {
    Begin();
    Motion2D@ m = Make("New").Add<Motion2D>();
    test.Equal(m.node.Get<RigidBody2D>().Type, BodyType::Kinematic);
    array<float> actual = {m.MaxSpeed, m.Acceleration, m.Deceleration, m.AirControl, m.GravityScale, m.MaxFallSpeed,
                           m.JumpHeight, m.JumpSpeed, m.JumpCutMultiplier, m.CoyoteTime, m.JumpBuffer, m.AirJumps,
                           m.AirJumpBoost, m.MaxSlope, m.SnapToGround, m.StepHeight, m.SafeMargin, m.LedgeClimb,
                           m.ClimbTime};
    array<float> expected = {6, 60, 60, 0.6, 1, 25, 2, 0, 0.5, 0.1, 0.1, 0, 1, 46, 0.2, 0.3, 0.01, 0, 0.25};
    test.Equal(actual, expected);
    test.Equal(m.UpDirection, Vec2(0, -1));
    test.True(m.MovingPlatforms && m.PushBodies && !m.IgnoreOneWay && !m.FaceMovement);
    test.True(m.Mode == MotionMode::Platformer && m.PlatformOnLeave == PlatformLeave::Keep);
}

[Test] void SteeringAcceleratesLastsAndIsClamped() {
    Motion2D@ hero = Standing();
    hero.Move(5);
    test.Step(3);
    test.Near(hero.Velocity.X, 3, 0.001);
    test.Step(30);
    test.Near(hero.Velocity.X, 6, 0.001);
    hero.Velocity = Vec2(16, 0);
    test.Step(4);
    test.Near(hero.Velocity.X, 12, 0.001, "excess speed decays, and is not clamped");
    hero.Stop();
    hero.Teleport(Vec2(0, -100));
    test.Step(1);
    hero.Move(-1);
    test.Step(5);
    test.Near(hero.Velocity.X, -3, 0.001, "AirControl");
    test.Step(90);
    test.Near(hero.Velocity.Y, 25, 0.001);
}

[Test] void AJumpReachesItsHeightAndSignalsOnce() {
    Motion2D@ hero = Standing();
    test.True(hero.CanJump && hero.Grounded && hero.Floor.Name == "Box");
    test.Equal(hero.FloorNormal, Vec2(0, -1));
    hero.Jump();
    test.True(hero.JumpPending);
    test.Near(Rise(hero, 70), 2, 0.02);
    Heard("Jumped LeftGround Landed");
    test.Near(hero.node.Get<Witness>().LandingSpeed, sqrt(80), 0.4);
    hero.JumpSpeed = 10;
    hero.GravityScale = 2;
    hero.Jump();
    test.Near(Rise(hero, 40), 1.25, 0.02);
}

[Test] void AJumpIsCutOnlyOnce() {
    Motion2D@ hero = Standing();
    hero.Jump();
    test.Step(3);
    float rising = hero.Velocity.Y;
    hero.JumpReleased();
    hero.JumpReleased();
    test.Near(hero.Velocity.Y, rising / 2, 0.001);
}

bool JumpsAfterTheEdge(int steps) {
    Begin();
    Box(-2, 0.5, 5, 1);
    Motion2D@ hero = Hero();
    Settle();
    hero.Move(1);
    while (hero.Grounded) test.Step(1);
    test.Step(steps);
    bool promised = hero.CanJump;
    hero.Jump();
    test.Step(1);
    test.Equal(promised, hero.Velocity.Y < 0, "CanJump tells the truth");
    return hero.Velocity.Y < 0;
}

[Test] void CoyoteTimeFollowsAnEdgeButNotAJump() {
    for (int steps = 0; steps < 10; steps++) test.Equal(JumpsAfterTheEdge(steps), steps < 6, "after " + steps);
    Motion2D@ hero = Standing();
    hero.Jump();
    test.Step(2);
    hero.Jump();
    test.Step(10);
    test.Equal(Count("Jumped"), 1);
}

[Test] void AJumpWaitsBrieflyForALanding() {
    for (int early = 3; early <= 9; early += 6) {
        Motion2D@ hero = Standing();
        hero.Teleport(Vec2(0, kStanding - 2.5));
        test.Step(30 - early);
        hero.Jump();
        test.Step(15);
        test.Equal(Count("Jumped"), early == 3 ? 1 : 0);
        test.Equal(Count("Landed"), 1);
    }
}

[Test] void AirJumpsAreCountedBoostedAndRefilled() {
    Motion2D@ hero = Standing();
    hero.AirJumps = 1;
    hero.AirJumpBoost = 2;
    hero.Move(1);
    for (int round = 1; round <= 2; round++) {
        hero.Jump();
        test.Step(15);
        hero.Jump();
        test.Step(1);
        test.Near(hero.Velocity.X, 12, 0.7);
        hero.Jump();
        test.Step(100);
        test.Equal(Count("Jumped"), 2 * round);
    }
}

[Test] void AWallBlocksAndCanBeLaunchedFrom() {
    Motion2D@ hero = Standing();
    Box(1.5, -5, 1, 10);
    hero.Move(1);
    test.Step(30);
    Heard("HitWall");
    test.True(hero.OnWall && hero.WallNormal == Vec2(-1, 0) && hero.node.Get<Witness>().Wall == Vec2(-1, 0));
    test.Near(At(hero).X, 0.59, 0.002);
    hero.Jump();
    test.Near(Rise(hero, 30), 2, 0.02, "a wall adds no height");
    hero.Jump();
    hero.Launch(Vec2(-6, -8));
    test.False(hero.JumpPending);
    hero.JumpReleased();
    test.Equal(hero.Velocity, Vec2(-6, -4));
    test.Step(1);
    test.Equal(Count("Jumped"), 2);
    test.False(hero.OnWall);
}

[Test] void ACeilingEndsTheRise() {
    Motion2D@ hero = Standing();
    Box(0, -3, 4, 1);
    hero.Jump();
    test.Near(Rise(hero, 40), 0.88, 0.005);
    Heard("Jumped LeftGround HitCeiling Landed");
}

[Test] void ADashHoldsItsVelocityAndKeepsIt() {
    Begin();
    Motion2D@ hero = Hero(0, 0);
    hero.Move(-1);
    hero.Dash(Vec2(20, 0), 0.25);
    test.Step(14);
    test.True(hero.Dashing);
    test.Step(1);
    test.Near(At(hero), Vec2(5, 0), 0.001);
    test.Equal(hero.Velocity, Vec2(20, 0));
    test.False(hero.Dashing);
    Heard("DashEnded");
    for (int way = 0; way < 3; way++) {
        hero.Dash(Vec2(20, 0), 1);
        if (way == 0) hero.Launch(Vec2(0, -1));
        if (way == 1) hero.Stop();
        if (way == 2) hero.Teleport(Vec2());
        test.False(hero.Dashing);
    }
}

[Test] void DisplacementCollidesAndLeavesVelocityAlone() {
    Motion2D@ hero = Standing();
    Box(3.5, -5, 1, 10);
    hero.AddDisplacement(Vec2(1, 0));
    test.Equal(At(hero).X, 0);
    test.Step(2);
    test.Near(At(hero).X, 1, 0.001);
    hero.AddDisplacement(Vec2(10, 0));
    test.Step(1);
    test.Near(At(hero).X, 2.59, 0.002);
    test.Equal(hero.Velocity, Vec2());
    hero.AddDisplacement(Vec2(0, -1));
    test.Step(1);
    test.Near(At(hero).Y, kStanding - 1, 0.01);
}

[Test] void OneWayFloorsArePassedFromBelowAndDroppedThrough() {
    Motion2D@ hero = Standing();
    Node@ shelf = Box(0, -1.4, 4, 0.2);
    shelf.Get<Collider2D>().OneWay = true;
    hero.Jump();
    test.Step(60);
    test.Equal(hero.Floor, shelf);
    hero.DropThrough();
    test.Step(40);
    test.Near(At(hero).Y, kStanding, 0.002);
    hero.IgnoreOneWay = true;
    hero.Jump();
    test.Step(60);
    test.Near(At(hero).Y, kStanding, 0.002);
}

[Test] void TopDownHasNoGravityAndKeepsVelocityAcrossModes() {
    Begin();
    Motion2D@ hero = Hero(0, 0);
    hero.Mode = MotionMode::TopDown;
    hero.FaceMovement = true;
    hero.MoveDir(Vec2(3, 3));
    test.Step(30);
    test.Near(hero.Velocity.Length(), 6, 0.001);
    test.Near(hero.node.Rotation, 45, 0.01);
    hero.Mode = MotionMode::Platformer;
    test.Near(hero.Velocity.Length(), 6, 0.001);
}

[Test] void UpDirectionTurnsGravityAndJumps() {
    Begin();
    Box(0, -3, 20, 1);
    Motion2D@ hero = Hero(0, 0);
    hero.UpDirection = Vec2(0, 1);
    test.Step(40);
    test.True(hero.Grounded);
    test.Near(At(hero).Y, -1.69, 0.002);
    hero.Jump();
    test.Step(27);
    test.Near(At(hero).Y, 0.31, 0.02);
}

[Test] void SlopesUpToMaxSlopeAreFloors() {
    for (int degrees = 45; degrees <= 50; degrees += 5) {
        Motion2D@ hero = Standing();
        Ramp(2, 0, -degrees);
        hero.Move(1);
        test.Step(60);
        test.Equal(hero.OnWall, degrees > 46);
        test.Near(hero.FloorAngle, degrees > 46 ? 0 : degrees, 0.01);
        hero.Move(-1);
        test.Step(70);
        test.Equal(Count("LeftGround"), 0, "it stays with the floor on the way down");
    }
}

Motion2D@ ClimbingALedge() {
    Motion2D@ hero = Standing();
    Box(3, -1.4, 4, 2.8);
    hero.LedgeClimb = 1;
    hero.Move(1);
    hero.Jump();
    for (int i = 0; i < 40 && !hero.Climbing; i++) test.Step(1);
    test.True(hero.Climbing && hero.Velocity == Vec2());
    return hero;
}

[Test] void ALedgeIsClimbedInClimbTimeUnlessCancelled() {
    Motion2D@ hero = ClimbingALedge();
    test.Step(13);
    test.True(hero.Climbing);
    test.Step(3);
    test.True(!hero.Climbing && hero.Grounded && Count("Climbed") == 1);
    test.Near(At(hero).Y, kStanding - 2.8, 0.002);
    for (int way = 0; way < 4; way++) {
        @hero = ClimbingALedge();
        if (way == 0) hero.Teleport(Vec2(-5, -5));
        if (way == 1) hero.Dash(Vec2(-5, 0), 1);
        if (way == 2) hero.Stop();
        if (way == 3) hero.AddVelocity(Vec2(-8, 0));
        test.Step(3);
        test.False(hero.Climbing, "way " + way);
    }
}

Vec2 GainedFromAPlatform(PlatformLeave rule) {
    Begin();
    Platform(0, 0.5, 10, 1, Vec2(3, -2));
    Motion2D@ hero = Hero();
    hero.PlatformOnLeave = rule;
    hero.AirControl = 0;
    hero.JumpSpeed = 10;
    test.Step(10);
    hero.Jump();
    test.Step(3);
    return hero.Velocity - Vec2(0, -9);
}

[Test] void LeavingAPlatformFollowsPlatformOnLeave() {
    test.Near(GainedFromAPlatform(PlatformLeave::Keep), Vec2(3, -2), 0.01);
    test.Near(GainedFromAPlatform(PlatformLeave::Drop), Vec2(0, 0), 0.01);
    test.Near(GainedFromAPlatform(PlatformLeave::Add), Vec2(3, 0), 0.01);
}

[Test] void PlatformsCarryHoweverTheyMove() {
    Begin();
    RigidBody2D@ platform = Platform(0, 0.5, 10, 1, Vec2());
    Motion2D@ hero = Hero(2);
    Node@ crate = scene.Spawn("prefabs/crate.xml", Vec2(-2, -0.5));
    Settle();
    for (int i = 0; i < 60; i++) {
        platform.node.Position += Vec2(0.02, -0.01);
        test.Step(1);
    }
    test.Near(At(hero), Vec2(3.2, kStanding - 0.6), 0.002);
    test.Near(crate.Position, Vec2(-0.8, -1.1), 0.12);
    platform.AngularVelocity = -20;
    test.Step(60);
    test.Near(hero.FloorAngle, 20, 0.5);
    Heard("");
    platform.AngularVelocity = 0;
    platform.Velocity = Vec2(-1, 0);
    hero.MovingPlatforms = false;
    float x = At(hero).X;
    test.Step(30);
    test.Near(At(hero).X, x, 0.02);
}

[Test] void CratesArePushedOrBlockAndBearWeight() {
    Motion2D@ hero = Standing();
    Node@ crate = scene.Spawn("prefabs/crate.xml", Vec2(2, -0.5));
    hero.Move(1);
    test.Step(60);
    test.Near(At(hero).X, 5.75, 0.1);
    test.True(crate.Position.X > 6.5);
    hero.PushBodies = false;
    test.Step(120);
    test.True(hero.OnWall);
    hero.PushBodies = true;
    hero.Stop();
    hero.Teleport(crate.Position + Vec2(0, -2));
    test.Step(60);
    test.Equal(hero.Floor, crate);
}

[Test] void StartedInsideASolidItLeavesTheShortWay() {
    Begin();
    Ground();
    Box(0, -2, 4, 4);
    Motion2D@ hero = Hero(1.8);
    test.Step(1);
    test.Near(At(hero), Vec2(2.41, kStanding), 0.005);
}
