void LoadPlatformer(float x = 0, float y = -0.81) {
    test.Load("tests/platformer.xml");
    MotionOf("Player").Teleport(Vec2(x, y));
    test.Step(2);
}

[Test] void PlatformerPlayerRunsAndKeepsFacingItsWay() {
    LoadPlatformer();
    test.Input("Move", -1);
    Play(0.4);
    test.Equal(MotionOf("Player").Velocity.X, -6);
    test.Input("Move", 0);
    Play(0.3);
    test.True(SpriteOf("Player").FlipX);
    Tap("Move");
    test.False(SpriteOf("Player").FlipX);
    scene.Find("Player").Get<PlatformerPlayer>().MirrorNode = true;
    test.Input("Move", -1);
    test.Step();
    test.True(At("Player/Sword").X < At("Player").X);
}

[Test] void PlatformerPlayerJumpsLowerOnATap() {
    LoadPlatformer();
    Tap("Jump");
    Play(0.25);
    test.True(At("Player").Y < -1 && At("Player").Y > -1.8);
    Play(1);
    test.Input("Jump", 1);
    Play(0.45);
    test.Near(At("Player").Y, -2.81, 0.03);
}

[Test] void PlatformerPlayerDropsThroughOneWayFloorsAndJumpsFromSolidOnes() {
    LoadPlatformer(6, -2.61);
    test.Input("MoveY", 1);
    Play(0.5);
    test.Near(At("Player").Y, -2.61, 0.02);
    Tap("Jump");
    Play(0.6);
    test.Near(At("Player").Y, -0.81, 0.02);
    Tap("Jump");
    test.False(MotionOf("Player").Grounded);
}

[Test] void PlatformerPlayerStopsWhenDeadOrDisabled() {
    LoadPlatformer();
    test.Input("Move", 1);
    Play(0.3);
    HealthOf("Player").Kill();
    Tap("Jump");
    Play(0.15);
    test.Equal(MotionOf("Player").Velocity, Vec2(0, 0));
    HealthOf("Player").Revive(1);
    Play(0.3);
    scene.Find("Player").Get<PlatformerPlayer>().Enabled = false;
    Play(0.3);
    test.Equal(MotionOf("Player").Velocity, Vec2(0, 0));
}

[Test] void TopDownPlayerIsNoFasterDiagonallyAndYieldsToOtherDrivers() {
    test.Load("tests/topdown.xml");
    test.Input("Move", -1);
    test.Input("MoveY", -1);
    Play(0.5);
    test.Near(MotionOf("Player").Velocity, Vec2(-4.243, -4.243), 0.01);
    test.Input("Move", 0);
    Play(0.3);
    test.True(SpriteOf("Player").FlipX);
    test.Equal(scene.Find("Player").Get<TopDownPlayer>().Facing, Vec2(0, -1));
    scene.Find("Player").Get<ControlSource>().SetDriver(Driver::Nobody);
    Play(0.3);
    test.Equal(MotionOf("Player").Velocity, Vec2(0, 0));
}

[Test] void StompHurtsOnceAndBouncesHigherWithJumpHeld() {
    for (int held = 0; held <= 1; held++) {
        LoadPlatformer(-6, -4);
        test.Input("Jump", held);
        for (int i = 0; i < 60 && HealthOf("Dummy").Hp == 10; i++) test.Step();
        test.Equal(MotionOf("Player").Velocity.Y, held == 1 ? -10 : -7);
        test.True(HealthOf("Player").Invulnerable);
        Play(0.3);
        test.Equal(HealthOf("Dummy").Hp, 9);
    }
}

[Test] void StompDoesNothingWhenWalkingOrRising() {
    LoadPlatformer(-4);
    scene.Find("Dummy").Get<Hurtbox2D>().Size = Vec2(3, 3);
    test.Input("Move", -1);
    Play(0.5);
    test.Input("Jump", 1);
    Play(0.3);
    test.Equal(HealthOf("Dummy").Hp, 10);
}

[Test] void ComboAttackChainsBufferedPressesAndStartsOver() {
    LoadPlatformer(-7.2);
    Listener@ listener = Listen();
    scene.Find("Player").Get<ComboAttack>().Swung.Connect(listener.OnNumber);
    Tap("Attack");
    test.Equal(HealthOf("Dummy").Hp, 10, "it winds up first");
    for (int i = 0; i < 3; i++) {
        Tap("Attack");
        Play(0.29);
    }
    Play(1);
    test.Equal(listener.Heard, "1 2 3 1 ");
    test.Equal(HealthOf("Dummy").Hp, 5);
}

[Test] void ComboAttackChainsOnlyWithinItsWindow() {
    LoadPlatformer(-7.2);
    ComboAttack@ combo = scene.Find("Player").Get<ComboAttack>();
    Tap("Attack");
    Play(0.45);
    Tap("Attack");
    test.Equal(combo.Swing, 2);
    Play(0.6);
    Tap("Attack");
    test.Equal(combo.Swing, 1);
    HealthOf("Player").Kill();
    Play(0.5);
    test.Equal(HealthOf("Dummy").Hp, 8, "death breaks a swing off");
}
