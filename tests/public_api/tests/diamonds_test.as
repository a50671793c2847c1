[Test] void AWalkerGoesRoundAnIsometricWall() {
    test.Load("scenes/diamonds.xml");
    TileMap@ map = scene.Find("Map").Get<TileMap>();
    Node@ walker = scene.Find("Walker");
    test.Equal(map.WorldToCell(walker.Position), Vec2(1, 1));
    walker.Get<AIMover>().MoveTo(map.CellToWorld(Vec2(5, 1)), 0.1);
    float lowest = 0;
    for (int step = 0; step < 400 && map.WorldToCell(walker.Position) != Vec2(5, 1); step++) {
        test.Step(1);
        Vec2 cell = map.WorldToCell(walker.Position);
        test.Equal(map.GetTile("Walls", cell), 0);
        if (cell.Y > lowest) lowest = cell.Y;
    }
    test.Equal(map.WorldToCell(walker.Position), Vec2(5, 1));
    test.True(lowest >= 4);
}

[Test] void AnAreaLiesAlongAnIsometricGrid() {
    test.Load("scenes/diamonds.xml");
    TileMap@ map = scene.Find("Map").Get<TileMap>();
    Node@ strip = map.node.Find("Strip");
    test.Equal(map.ObjectProperty(strip, "Waves.Count") + map.ObjectProperty(strip, "Waves[1]"), "25");
    test.Equal(strip.Get<Pickup2D>().Skew, Vec2(-4.5, 0.75));
    // Within the box around the strip, and then on it.
    scene.Find("Walker").Get<Motion2D>().Teleport(map.CellToWorld(Vec2(5, 2)));
    test.Step(2);
    test.True(strip.Valid);
    scene.Find("Walker").Get<Motion2D>().Teleport(map.CellToWorld(Vec2(4, 1)));
    test.Step(2);
    test.True(!strip.Valid);
}

[Test] void EveryAreaHasASkew() {
    test.Load("scenes/diamonds.xml");
    Node@ areas = scene.Find("Areas");
    Vec2 sum = areas.Get<Checkpoint2D>().Skew + areas.Get<Hitbox2D>().Skew + areas.Get<Hurtbox2D>().Skew;
    test.Equal(sum + areas.Get<KillZone2D>().Skew + areas.Get<Pickup2D>().Skew, Vec2(5, 0));
    areas.Get<Checkpoint2D>().Skew = sum; areas.Get<Hitbox2D>().Skew = sum; areas.Get<Hurtbox2D>().Skew = sum;
    areas.Get<KillZone2D>().Skew = sum; areas.Get<Pickup2D>().Skew = sum;
    test.Equal(areas.Get<Pickup2D>().Skew, Vec2(3, 0));
}
