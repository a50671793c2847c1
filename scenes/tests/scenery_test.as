[Test] void ThePlayerCrossesTheHillAndDigsToTheCoins() {
    Open("kit/tile_map.xml");
    TileMap@ map = scene.Find("Level").Get<TileMap>();
    int tiles = map.TileCount("Ground");
    WalkTo(2);
    Hold("Move", 1, 30);
    test.True(Player().Position.X < 3, "the soil is solid");
    for (int i = 0; i < 5; i++) {
        Tap("Action");
        Hold("Move", 1, 40);
    }
    Tap("Action");
    test.Near(Player().Position.X, 9.6, 0.1);
    test.Equal(map.TileCount("Ground"), tiles - 6, "three columns of soil, and no stone");
    test.Equal(Player().Get<CoinCounter>().Coins, 2);
}

[Test] void ThePlanksCarryWhoeverJumpsUpThroughThem() {
    Open("kit/tile_map.xml");
    WalkTo(-1.5);
    test.Step(20);
    Hold("Jump", 1, 60);
    test.Near(Player().Position.Y, -2.8, 0.05);
}

[Test] void NearerLayersScrollFasterAsTheCameraFollows() {
    Open("kit/parallax.xml");
    WalkTo(15);
    test.Step(60);
    test.Near(camera.Position.X, Player().Position.X, 1);
    float behind = -1;
    foreach (auto layer : "Sky Peaks FarPines NearPines".split(" ")) {
        float factor = scene.Find(layer).Get<Parallax>().Factor.X;
        test.True(factor > behind && factor < 1, layer);
        behind = factor;
    }
}

int Alive(const string &in path) { return scene.Find(path).Get<Particles2D>().Count; }

[Test] void StreamsGoOnAndABurstEnds() {
    Open("kit/particles2d.xml");
    test.Step(180);
    test.True(Alive("Fire") > 50 && Alive("Fountain") > 100 && Alive("Snow") > 50);
    test.Equal(Alive("Confetti"), 0);
    Tap("Action");
    test.Equal(Shown("Confetti"), "Emit: 80 alive");
}

[Test] void TheListenerWalksWithThePlayerAndTheWaterTurnsOff() {
    Open("kit/sound_emitter2d.xml");
    WalkTo(-6);
    test.Step(60);
    test.True(camera.Position.DistanceTo(scene.Find("Waterfall").Position) < 2.5, "at full volume");
    test.True(camera.Position.DistanceTo(scene.Find("Bee").Position) > 10, "out of range");
    test.True(scene.Find("Waterfall").Get<SoundEmitter2D>().Playing);
    Tap("Action");
    test.Step(90);
    test.False(scene.Find("Waterfall").Get<SoundEmitter2D>().Playing);
    test.Equal(Alive("Waterfall/Water"), 0);
}

[Test] void ALoadReturnsOnlyWhatHasASavePosition() {
    Open("kit/save_position.xml");
    WalkTo(-4);
    WalkTo(4);
    test.Step(90);
    Vec2 player = Player().Position;
    Vec2 kept = scene.Find("Kept").Position;
    test.True(kept.X > 4 && scene.Find("Plain").Position.X < -4, "both were pushed");
    Tap("Action");
    WalkTo(7);
    Tap("MoveY");
    test.Near(Player().Position, player, 0.05);
    test.Near(scene.Find("Kept").Position, kept, 0.05);
    test.Near(scene.Find("Plain").Position.X, -3, 0.05);
}
