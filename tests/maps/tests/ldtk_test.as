TileMap@ TheMap() { return scene.Find("Map").Get<TileMap>(); }

void WalkUntil(float direction, const string &in level) {
    test.Input("Move", direction);
    for (int i = 0; i < 200 && TheMap().Level != level; i++) test.Step();
    test.Input("Move", 0);
    test.Step(2);
    test.Equal(TheMap().Level, level);
}

[Test] void ThePlayerWalksFromRoomToRoom() {
    test.Load("scenes/rooms.xml");
    WalkUntil(1, "Cave");
    test.Equal(coins, 5);
    test.Near(scene.Find("Player").Position, Vec2(8.2, 3.55), 0.3);
    test.True(scene.Find("Map/Guard") !is null && scene.Find("Map/Coin") is null);
    WalkUntil(-1, "Hall");
    test.True(scene.Find("Map/Guard") is null && scene.Find("Map/Coin") is null);
    test.Rewind(4);
    test.Equal(TheMap().Level, "Cave");
    test.True(scene.Find("Map/Guard") !is null);
    WalkUntil(1, "Attic");
    test.Near(scene.Find("Player").Position.X, 3.5, 0.5);
    test.Equal(TheMap().FindEntity("sign-1").Name, "Landing");
    test.True(TheMap().FindEntity("door-1") is null);
}

[Test] void ASaveKeepsTheRoomItsEditsAndItsEntities() {
    test.Load("scenes/rooms.xml");
    WalkUntil(1, "Cave");
    TheMap().SetTile("Walls", 15, 1, 0);
    TheMap().SetTile("Walls", 12, 1, 3);
    scene.Find("Map/Guard").Get<Health>().Hp = 2;
    test.True(save.Write(1));
    test.Step();
    WalkUntil(-1, "Hall");
    test.True(save.Read(1));
    test.Step(2);
    test.Equal(TheMap().Level, "Cave");
    test.True(TheMap().InPlace && scene.Find("Map/Coin") is null);
    test.Equal(TheMap().GetTile("Walls", 15, 1), 0);
    test.Equal(TheMap().CellClass("Walls", Vec2(12, 1)), "plank");
    test.Equal(scene.Find("Map/Guard").Get<Health>().Hp, 2);
}

[Test] void FieldsOfEveryTypeReachAScript() {
    test.Load("scenes/world.xml");
    test.Step();
    Guard@ guard = scene.Find("Map/Guard").Get<Guard>();
    test.Equal(guard.node.Position, Vec2(11.5, 0.5));
    test.True(guard.MaxSpeed == 2.5 && guard.mood == Angry && guard.Tint == Color(1, 0, 0, 1) && guard.Awake);
    test.Equal(guard.Unset, 9, "a null field leaves the prefab's value");
    test.True(guard.Route.length() == 2 && guard.Route[0] == Vec2(2, 0) && guard.Route[1] == Vec2(0, 2));
    test.True(guard.Watches.length() == 1 && guard.Watches[0] is scene.Find("Map/Door"));
    test.Equal(guard.Post, TheMap().FindEntity("sign-2"));
    test.Equal(guard.Portrait + "|" + guard.Badge + "|" + guard.BadgeTexture, "art/rock.png|16 0 16 16|art/rock.png");
    test.Equal(guard.node.Get<Health>().Max, 7);
    test.Equal(TheMap().ObjectProperty(guard.node, "route[1]"), "3 2");
    test.Equal(TheMap().ObjectProperty(guard.node, "watches_level"), "Cave, Attic");
    test.Equal(TheMap().ObjectProperty(guard.Post, "tags") + guard.Post.Tag, "textSign");
    test.Equal(TheMap().ObjectSize(guard.Post), Vec2(2, 1));
}

[Test] void ALevelKnowsTheOthers() {
    test.Load("scenes/rooms.xml");
    TileMap@ map = TheMap();
    test.Equal(map.LevelCount, 3);
    test.Equal(map.Neighbour("Hall", "e") + map.Neighbour("Hall", "w") + map.Neighbour("", "", 1), "CaveAttic");
    test.Equal(map.MapProperty("music") + map.LevelProperty(map.LevelName(2), "depth"), "calm1");
    map.Level = "Cave";
    test.Equal(map.FirstCell, Vec2(8, 0));
    map.InPlace = false;
    test.True(map.FirstCell == Vec2(0, 0) && map.CellCount == Vec2(8, 5));
    test.Equal(map.LevelPosition("Hall"), Vec2(-8, 0));
    test.Equal(map.LevelAt(Vec2(-1, 1)) + map.LevelAt(Vec2(8, 1)), "Hall");
    map.Source = "levels/rock.tsx";
    test.Equal(map.Level, "");
}

[Test] void ACopyOfAWorldHasEachEntityOnce() {
    test.Load("scenes/world.xml");
    test.Step();
    Node@ copy = scene.Find("Map").Duplicate();
    test.Step();
    test.Equal(copy.ChildCount, scene.Find("Map").ChildCount);
}
