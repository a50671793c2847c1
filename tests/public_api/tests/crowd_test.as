[Test] void FieldsOfSeparation2D() {
    test.Load("scenes/crowd.xml");
    Separation2D@ c = scene.Find("Light").Get<Separation2D>();
    test.True(c.Valid && c.node.Name == "Light" && c.node.Has<Separation2D>());
    test.True(c.Radius == 0.5 && c.Offset == Vec2(0, 0) && c.Weight == 1 && c.Strength == 1);
    test.True(c.Layer == 1 && c.Mask == 3 && c.WallMask == 1);
    test.Step();
    test.True(c.Contacts == 1 && c.Push.X < 0 && c.node.Position.X < 0);
    c.Radius = 1; c.Offset = Vec2(0, 1); c.Weight = 2; c.Strength = 0.5; c.Layer = 4; c.Mask = 0; c.WallMask = 0;
}

[Test] void TheCrowdFindsNeighbours() {
    test.Load("scenes/crowd.xml");
    Node@ light = scene.Find("Light");
    Node@ heavy = scene.Find("Heavy");
    array<Node@> found = {heavy, heavy, heavy};
    test.Equal(crowd.Near(found, Vec2(5, 0), 10), 2);
    test.True(found.length() == 2 && found[0] is heavy && found[1] is light);
    test.Equal(crowd.Near(into: found, center: Vec2(5, 0), radius: 10, mask: 3, ignore: heavy, most: 1), 1);
    test.True(found[0] is light);
    test.Equal(crowd.Count(center: Vec2(0, 0), radius: 10, mask: 2, ignore: null), 1);
    test.True(crowd.Nearest(center: Vec2(900, 0), range: 1000, mask: 3, ignore: heavy) is light);
    test.True(crowd.Nearest(Vec2(900, 0), 10) is null);
}

[Test] void OverlapsFillAnArrayOfTheCallers() {
    test.Load("scenes/crowd.xml");
    Node@ heavy = scene.Find("Heavy");
    array<Node@> found;
    test.Equal(physics.OverlapPoint(found, heavy.Position), 1);
    test.Equal(physics.OverlapCircle(found, heavy.Position, 1), 1);
    test.True(found.length() == 1 && found[0] is heavy);
    test.Equal(physics.OverlapBox(found, heavy.Position, Vec2(1, 1), ignore: heavy), 0);
    test.Equal(found.length(), 0);
}
