// Plays the recipes of docs/recipes.md. Each scene is named after its heading.

void Tap(const string &in action) {
    test.Input(action, 1);
    test.Step();
    test.Input(action, 0);
    test.Step();
}

[Test] void ADashWorksOnceInTheAir() {
    test.Load("dash.xml");
    test.Step(30);
    Node@ player = scene.Find("Player");
    test.Input("Jump", 1);
    test.Step(10);
    Tap("Dash");
    test.True(player.Get<Motion2D>().Dashing);
    test.Step(10);
    test.True(player.Position.X > 2.5);
    Tap("Dash");
    test.False(player.Get<Motion2D>().Dashing);
}

[Test] void AWallSlowsTheFallAndIsJumpedFrom() {
    test.Load("wall-jump.xml");
    test.Input("Move", 1);
    test.Step(90);
    Motion2D@ motion = scene.Find("Player").Get<Motion2D>();
    test.True(motion.Velocity.Y < 3);
    test.Input("Jump", 1);
    test.Step(2);
    test.True(motion.Velocity.X < -5 && motion.Velocity.Y < -5);
}

[Test] void AHitStopsTime() {
    test.Load("hit-stop.xml");
    test.Step();
    Tap("Use");
    test.Equal(scene.Find("Dummy").Get<Health>().Hp, 8);
    double then = time.Now;
    test.Step(2);
    test.Equal(time.Now, then);
}

[Test] void AWoundedBossIsQuickerAndADeadOneStops() {
    test.Load("a-boss-with-phases.xml");
    test.Step(250);
    Boss@ boss = scene.Find("Boss").Get<Boss>();
    test.Equal(boss.slams, 2);
    boss.node.Get<Health>().Damage(10);
    test.Step(195);
    test.Equal(boss.slams, 6);
    boss.node.Get<Health>().Kill();
    test.Step(120);
    test.Equal(boss.slams, 6);
}

[Test] void TheViewFollowsFromRoomToRoom() {
    test.Load("rooms.xml");
    test.Input("Move", 1);
    test.Step(180);
    test.Equal(camera.Current.Name, "Vault");
    test.Input("Move", -1);
    test.Step(180);
    test.Equal(camera.Current.Name, "Hall");
}

[Test] void APressFinishesALineAndTheNextGoesOn() {
    test.Load("dialogue.xml");
    test.Step(3);
    Label@ label = scene.Find("Speech").Get<Label>();
    Tap("Use");
    test.True(label.Text == "The bridge is out." && !label.Revealing);
    Tap("Use");
    test.Equal(label.Text, "Try the caves.");
}

[Test] void ALoadReturnsToTheShrine() {
    test.Load("saving.xml");
    gold = 5;
    test.Input("Move", 1);
    test.Step(120);
    test.Input("Move", 0);
    gold = 0;
    Tap("Use");
    test.Equal(gold, 5);
    test.Near(scene.Find("Player").Position.X, 3.2, 0.5);
}

[Test] void EachPlayerDrivesTheirOwnCharacter() {
    test.Load("two-players.xml");
    test.Input("Move", 1, 1);
    test.Step(60);
    test.Near(scene.Find("Red").Position.X, -2, 0.001);
    test.True(scene.Find("Blue").Position.X > 6);
}
