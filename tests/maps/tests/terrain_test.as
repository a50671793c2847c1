[Test] void AMoverFindsItsWayThroughAGeneratedLevel() {
    test.Load("scenes/cavern.xml");
    test.Step();
    test.Equal(TheMap().TileCount("Walls"), 24);
    test.Equal(TheMap().GetTerrain("Walls", Vec2(3, 2)) + TheMap().GetTerrain("Walls", Vec2(3, 3)), "Rock");
    AIMover@ mole = scene.Find("Mole").Get<AIMover>();
    mole.MoveTo(Vec2(5.5, 1.5), 0);
    test.Step(150);
    test.Near(mole.node.Position, Vec2(5.5, 1.5), 0.2);

    TheMap().SetTerrain("Walls", 3, 3, "Cave/Rock");
    mole.MoveTo(Vec2(1.5, 1.5), 0);
    test.Step(150);
    test.True(mole.Blocked && mole.node.Position.X > 4);
}

[Test] void LayersAndTerrainAreRewoundAndSaved() {
    test.Load("scenes/cavern.xml");
    test.Step(5);
    uint64 before = test.Hash();
    int end = TheMap().GetTile("Walls", 3, 2);
    test.Step();
    TheMap().AddLayer("Moss", order: 2);
    TheMap().FillTiles("Moss", -2, -2, 3, 2, 48);
    TheMap().SetTerrain("Walls", Vec2(3, 2), "");
    test.Equal(TheMap().GetTile("Walls", 3, 1), end, "the wall has a new end");
    test.Step();
    test.True(save.Write(1));
    test.Step();
    test.Rewind(3);
    test.Equal(test.Hash(), before);
    test.Equal(TheMap().TileCount("Walls"), 24);

    test.Load("scenes/cavern.xml");
    test.True(save.Read(1));
    test.Step(2);
    test.Equal(TheMap().TileCount("Moss"), 6);
    test.Equal(TheMap().TileCount("Walls"), 23);
    test.Equal(TheMap().GetTile("Walls", 3, 1), end);
}
