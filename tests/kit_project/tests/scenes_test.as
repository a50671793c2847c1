[Test] void APlayerRunsJumpsAndTakesACoin() {
    Begin("scenes/main.xml");
    Node@ player = scene.Find("Player");
    test.Equal(player.Get<Player>().Sword, scene.Find("/Player/Sword"));
    test.Input("Move", 1);
    test.Step(40);
    test.True(scene.Find("Coin") is null && stats.Pickups == 1);
    test.Input("Jump", 1);
    test.Near(Rise(player.Get<Motion2D>(), 70), 2.5, 0.025);
    test.Input("Jump", 0);
    test.Step(1);
    test.Input("Jump", 1);
    test.Step(3);
    test.Input("Jump", 0);
    test.True(Rise(player.Get<Motion2D>(), 30) < 1, "a tap jumps lower");
}

[Test] void FilesSetFieldsInAnySpelling() {
    Begin("scenes/authored.xml");
    Motion2D@ walker = scene.Find("Walker").Get<Motion2D>();
    test.True(At(walker) == Vec2(1, -2) && walker.Mode == MotionMode::TopDown && walker.UpDirection == Vec2(1, 0));
    test.Equal(scene.Find("Areas").Get<Checkpoint2D>().SpawnPoint, scene.Find("Body"));
    Tuned@ tuned = scene.Find("Exports").Get<Tuned>();
    test.True(tuned.Speed == 3 && tuned.Mood == Angry && tuned.Route[1] == Vec2(3, 4));
    test.Near(tuned.Tint.A, 0.5, 0.01);
    test.Step(30);
    test.Near(scene.Find("Body").Rotation, 45, 0.01);
    test.Equal(scene.Find("Machine").Get<StateMachine>().Current, "Air");
}

[Test] void PrefabsNestAndAreOverridden() {
    Begin("scenes/squads.xml");
    test.Equal(scene.Find("Plain/Follower").Get<Health>().Hp, 5);
    test.Equal(scene.Find("Plain/Leader").Get<Health>().Hp, 8);
    test.Equal(scene.Find("Elite/Leader").Get<Health>().Hp, 50);
    test.Equal(scene.Find("Elite/Leader").Get<Health>().Team, 2);
    Hitbox2D@ spear = scene.Find("Elite/Leader/Spear").Get<Hitbox2D>();
    test.True(spear.Damage == 9 && spear.Size == Vec2(2, 0.2) && spear.node.WorldPosition == Vec2(7, 0));
    test.Equal(spear.node.Find("../../Follower/Spear").Get<Hitbox2D>().Damage, 2);
}

[Test] void GroupsListLivingNodesInOrder() {
    Begin("scenes/squads.xml");
    scene.Find("Plain/Follower").Destroy();
    scene.Find("Elite/Leader").RemoveFromGroup("soldiers");
    Make("Volunteer").AddToGroup("soldiers");
    array<Node@> soldiers = scene.FindInGroup("soldiers");
    for (uint i = 0; i < soldiers.length(); i++) Note(soldiers[i].Name);
    Heard("Leader Follower Recruit Volunteer");
    test.Equal(scene.FindInGroup("officers").length(), 2);
}

[Test] void APooledShellFliesTheSameAHundredTimes() {
    Begin();
    Health@ target = Target(2, 0);
    target.Max = 1000;
    Node@ first;
    for (int shot = 0; shot < 100; shot++) {
        Node@ shell = scene.Spawn("prefabs/shell.xml", Vec2());
        if (shot == 0) @first = shell;
        shell.Get<Shell>().Charge += 4;
        test.Step(14);
        test.Near(shell.Position, Vec2(2.8, 0), 0.001);
        test.Equal(shell.Get<Shell>().ChargeAtReady, 5);
        test.Equal(first.Valid, shot == 0);
        test.Step(1);
        Heard("Armed Tick1 Damaged:1:Shell Hit Tick2");
    }
    test.Equal(target.Hp, 900);
}

[Test] void ASceneChangeWaitsForTheFrameAndKeepsPersistentNodes() {
    Begin("scenes/main.xml");
    Keeper@ keeper = scene.Find("Keeper").Get<Keeper>();
    Node@ player = scene.Find("Player");
    Node@ spawned = scene.Spawn("prefabs/crate.xml", Vec2(9, -1));
    test.Step(1);
    test.Equal(keeper.NotesBefore, "", "persistent nodes are ready first");
    scene.Load("scenes/squads.xml");
    test.True(player.Valid && scene.File == "scenes/main.xml");
    test.Step(2);
    test.True(!player.Valid && !spawned.Valid && scene.File == "scenes/squads.xml");
    test.True(keeper.node.Valid && keeper.Readies == 1);
    Heard("Player");
}

[Test] void ReparentingKeepsThePlaceAndEnabledReachesDown() {
    Begin();
    Node@ holder = Make("Holder", 4, 0);
    holder.Rotation = 90;
    Health@ target = Target(4, 2);
    target.node.SetParent(holder);
    test.Near(target.node.Position, Vec2(2, 0), 0.001);
    Blade(4, 2);
    holder.SetEnabled(false);
    test.Step(2);
    test.Equal(target.Hp, 10);
    holder.Enabled = true;
    test.Step(2);
    test.Equal(target.Hp, 9);
}

class Listener : Script {
    void OnChanged(int value) { Note("Changed:" + value); }
}

[Test] void ScriptsAreFoundByKindAndHaveSignals() {
    Begin();
    Node@ beast = scene.Spawn("prefabs/tuned.xml", Vec2());
    test.True(beast.Get<Creature>() !is null && beast.Get<Noisy>().Noise() == "grr" && beast.Get<Health>() is null);
    Listener@ listener = Make("Listener").Add<Listener>();
    test.Step(1);
    Connection connection = beast.Get<Tuned>().Changed.Connect(listener.OnChanged);
    beast.Get<Tuned>().Changed.Emit(3);
    test.Step(1);
    connection.Disconnect();
    beast.Get<Tuned>().Changed.Emit(4);
    test.Step(1);
    Heard("Changed:3");
}

[Test] void AProjectsClassTakesTheShortName() {
    Begin("scenes/joints.xml");
    Node@ lamp = scene.Find("Lamp");
    test.True(lamp.Get<Joint2D>() is null);
    test.Equal(lamp.Get<gameplay::Joint2D>().Other, scene.Find("Hook"));
    test.Equal(lamp.Add<Joint2D>().Own, 7);
}

[Test] void DataFilesAreRead() {
    test.Equal(data.Load("data/items.json")["sword"]["tags"][1].Text, "iron");
    test.Equal(data.Load("data/items.xml")["Sword"]["Damage"].Number, 2.5);
    test.Equal(data.Text("data/items.xml").substr(0, 7), "<Items>");
}
