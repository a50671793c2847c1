// Faults that character controllers are known for, each tried with every shape and in both directions.

funcdef void MotionCase(ColliderShape shape, float way);

void Vary(MotionCase@ run) {
    for (int i = 0; i < 6; i++) {
        Begin();
        run(i < 2 ? ColliderShape::Box : i < 4 ? ColliderShape::Capsule : ColliderShape::Circle, i % 2 == 0 ? 1 : -1);
    }
}

[Test] void SeamsInAFloorAreNotFelt() {
    Vary(function(shape, way) {
        for (int i = 0; i < 40; i++) Box(i * way, 0.5, 1, 1);
        Motion2D@ hero = Hero(0, kStanding, shape);
        Settle();
        hero.Move(way);
        test.Step(380);
        Heard("");
        test.Near(At(hero), Vec2(37.75 * way, kStanding), 0.01);
    });
}

[Test] void SeamsInAWallDoNotSlowAFall() {
    Vary(function(shape, way) {
        for (int i = 0; i < 40; i++) Box(1.4 * way, i, 1, 1);
        Motion2D@ hero = Hero(0, 0, shape);
        Motion2D@ free = Hero(-20 * way, 0, shape);
        hero.Move(way);
        test.Step(100);
        test.True(hero.OnWall);
        test.Near(At(hero).Y, At(free).Y, 0.001);
    });
}

[Test] void NothingCreepsDownASlope() {
    Vary(function(shape, way) {
        Ground();
        Ramp(2 * way, 0, -30 * way);
        Motion2D@ hero = Hero(0, kStanding, shape);
        hero.Move(way);
        test.Step(60);
        hero.Move(0);
        test.Step(6);
        Vec2 rest = At(hero);
        test.Step(600);
        test.True(rest.Y < -2);
        test.Near(At(hero), rest, 0.001);
    });
}

[Test] void AWedgeDoesNotShake() {
    Vary(function(shape, way) {
        Ramp(5 * way, 0, -30 * way);
        Ramp(5 * way, 0, 180 + 30 * way);
        Motion2D@ hero = Hero(0, 0.3, shape);
        hero.Mode = MotionMode::TopDown;
        hero.MoveDir(Vec2(way, 0));
        test.Step(60);
        Vec2 rest = At(hero);
        for (int i = 0; i < 20; i++) {
            test.Step(3);
            test.Near(At(hero), rest, 0.001);
        }
    });
}

[Test] void AReversingLiftNeverDropsItsRider() {
    Vary(function(shape, way) {
        RigidBody2D@ lift = Platform(0, 0.5, 4, 1, Vec2());
        Hero(0, kStanding, shape);
        Settle();
        for (int i = 0; i < 4; i++) {
            lift.Velocity = Vec2(0, i % 2 == 0 ? 3 * way : -3 * way);
            test.Step(60);
        }
        Heard("");
    });
}

[Test] void ARisingOneWayPlatformCatchesAFall() {
    Vary(function(shape, way) {
        Platform(0, 0.1, 4, 0.2, Vec2(0, -4)).node.Get<Collider2D>().OneWay = true;
        Motion2D@ hero = Hero(way, -5, shape);
        test.Step(90);
        Heard("Landed");
        test.Near(At(hero).Y, kStanding - 6, 0.005);
    });
}

[Test] void AOneWayPlatformOutOfReachChangesNothing() {
    Vary(function(shape, way) {
        Ground();
        Box(0, -2, 4, 0.2).Get<Collider2D>().OneWay = true;
        Motion2D@ hero = Hero(2 * way, kStanding, shape);
        Motion2D@ free = Hero(20, kStanding, shape);
        Settle();
        hero.Jump();
        free.Jump();
        for (int i = 0; i < 20; i++) {
            test.Step(3);
            test.Near(At(hero), Vec2(2 * way, At(free).Y), 0.001);
        }
    });
}

[Test] void ASlopedCeilingDoesNotDeflect() {
    Vary(function(shape, way) {
        Ground();
        Ramp(0, -2.8, 180 + 30 * way);
        Motion2D@ hero = Hero(0, kStanding, shape);
        Settle();
        hero.Jump();
        test.Step(60);
        test.Equal(Count("HitCeiling"), 1);
        test.Near(At(hero).X, 0, 0.0001);
    });
}

[Test] void AFallingBlockCrushesOnce() {
    Vary(function(shape, way) {
        Ground();
        Platform(0.3 * way, -3, 6, 2, Vec2(0, 2));
        Motion2D@ hero = Hero(0, kStanding, shape);
        for (int i = 0; i < 20; i++) {
            test.Step(3);
            test.True(At(hero).Y <= -0.8, "the feet stay above the floor");
        }
        test.Equal(Count("Crushed:Box"), 1);
    });
}

[Test] void AThinWallStopsAFastDash() {
    Vary(function(shape, way) {
        Box(5 * way, 0, 0.1, 20);
        Motion2D@ hero = Hero(0, 0, shape);
        hero.Dash(Vec2(120 * way, 0), 0.2);
        test.Step(12);
        test.Near(At(hero).X * way, shape == ColliderShape::Circle ? 4.14 : 4.54, 0.005);
    });
}

[Test] void OnlyLowStepsAreClimbedAtAnySpeed() {
    Vary(function(shape, way) {
        for (int i = 0; i < 4; i++) {
            float height = i < 2 ? 0.25 : 0.35;
            Box(0, i * 10 + 0.5, 40, 1);
            Box(11 * way, i * 10 - height / 2, 20, height);
            Motion2D@ hero = Hero(0, i * 10 + kStanding, shape);
            hero.MaxSpeed = i % 2 == 0 ? 0.5 : 6.0;
            hero.Move(way);
            test.Step(i % 2 == 0 ? 200 : 30);
            test.Equal(At(hero).X * way > 1, i < 2, "a step of " + height + " at " + hero.MaxSpeed);
            hero.node.Destroy();
        }
    });
}
