[Test] void TheEnemyHurtsAgainAndAgainAndKnocksBack() {
    Open("tests/floor.xml");
    Node@ enemy = scene.Spawn("presets/enemy.xml", Vec2(2, -0.5));
    Motion().Move(1);
    for (int i = 0; i < 30 && Hp("Player") == 10; i++) test.Step(1);
    test.Equal(Hp("Player"), 9);
    test.True(Motion().Velocity.X < 0, "knocked back");
    test.Step(90);
    test.True(Hp("Player") < 9);
    test.Equal(enemy.Get<Health>().Hp, 3);
}

[Test] void ThePickupCheckpointAndKillZoneWorkAsPlaced() {
    Open("tests/floor.xml");
    Node@ pickup = scene.Spawn("presets/pickup.xml", Vec2(2, -1));
    scene.Spawn("presets/checkpoint.xml", Vec2(3, -1));
    scene.Spawn("presets/kill_zone.xml", Vec2(7, -0.5));
    Motion().Move(1);
    test.Step(60);
    Motion().Move(0);
    test.True(!pickup.Valid && Player().Get<Health>().Dead);
    test.Step(40);
    test.Near(Player().Position.X, 3, 0.01);
    test.Equal(Hp("Player"), 10);
}

[Test] void TheMovingPlatformGoesOutAndBackFromItsPlace() {
    Open("tests/floor.xml");
    scene.Spawn("presets/moving_platform.xml", Vec2(5, -3));
    Motion().Teleport(Vec2(5, -4.06));
    test.Step(120);
    test.Near(Player().Position, Vec2(9, -4.06), 0.02);
    test.Step(120);
    test.Near(Player().Position, Vec2(5, -4.06), 0.02);
}

[Test] void TheTopDownCharacterDoesNotFall() {
    Open("tests/floor.xml");
    Node@ walker = scene.Spawn("presets/top_down_character.xml", Vec2(5, -3));
    walker.Get<Motion2D>().MoveDir(Vec2(0, -1));
    test.Step(60);
    test.Near(walker.Position, Vec2(5, -8.75), 0.1);
}
