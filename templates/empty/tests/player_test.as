// `pinion test` runs every function tagged [Test], each in a fresh world.
[Test] void ThePlayerRunsAndJumps() {
    test.Load("scenes/main.xml");
    test.Input("Move", 1);
    test.Step(30);
    Node@ player = scene.Find("Player");
    test.True(player.Position.X > 1, "it ran to the right");

    test.Input("Jump", 1);
    test.Step(15);
    test.True(player.Position.Y < -2, "it left the floor");
}
