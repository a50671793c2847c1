[Test] void AMapHasLevels() {
    test.Load("scenes/maps.xml");
    TileMap@ c = scene.Find("Rooms").Get<TileMap>();
    c.Level = c.Level; c.InPlace = c.InPlace;
    test.True(c.LevelCount == 2 && c.LevelName(1) == c.Level && c.LevelAt(Vec2(0.5, 0.5)) == c.Neighbour(c.Level, "w"));
    test.True(c.LevelPosition("Second") == Vec2(1, 0) && c.LevelSize("Second") == Vec2(2, 1));
    test.Equal(c.LevelProperty("First", "depth"), "0");
    test.Equal(c.FindEntity("mark").Position, c.EntityPosition("mark"));
    test.Equal(c.GetTile("Walls", c.WorldToCell("Walls", c.CellToWorld("Walls", Vec2(2, 0)))), 1);
}

[Test] void AMapIsBuiltByAScript() {
    test.Load("scenes/maps.xml");
    TileMap@ c = scene.Find("Roads").Get<TileMap>();
    c.AddLayer("Ground", solid: true, order: 1);
    c.FillTiles("Ground", 0, 5, 2, 2, 1);
    c.FillTerrain("Ground", 0, 0, 3, 1, "Road"); c.SetTerrain("Ground", 3, 0, "Road"); c.SetTerrain("Ground", Vec2(4, 0), "Road");
    test.True(c.TileCount("Ground") == 9 && c.GetTerrain("Ground", Vec2(4, 0)) == "Road");
}
