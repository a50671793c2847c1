float FlightFromAJab(float damage) {
    LoadDuel();
    match.Birds[1].Damage = damage;
    Tap("Punch");
    test.Step(45);
    test.Near(match.Birds[1].Damage, damage + 5, 0.01);
    test.Equal(match.Birds[0].Damage, 0);
    return match.Birds[1].node.Position.X - 0.6;
}

[Test] void AHurtBirdFliesFurther() {
    float fresh = FlightFromAJab(0);
    test.True(fresh > 1);
    test.True(FlightFromAJab(100) > fresh * 2.5);
}

[Test] void HoldingPunchThrowsAHaymakerThatBothPadsFeel() {
    LoadDuel();
    match.Birds[1].Motion.Teleport(Vec2(2, 1.88));
    test.Input("Punch", 1);
    test.Step(55);
    test.Equal(match.Birds[1].Damage, 0);
    test.Input("Punch", 0);
    test.Step(7);
    test.True(match.Birds[1].Damage > 15);
    test.True(test.Rumble(1).X > 0.5);
}

[Test] void ADashDodgesAndABubbleTakesOneBlow() {
    LoadDuel();
    Tap("Dash", 1);
    test.False(match.Birds[1].Hit(Vec2::Up, 1));
    match.Birds[0].Bubble = true;
    test.True(match.Birds[0].Hit(Vec2::Up, 1));
    test.False(match.Birds[0].Bubble);
    test.Equal(match.Birds[0].Damage + match.Birds[1].Damage, 0);
}

[Test] void ABirdFlapsTwice() {
    LoadDuel();
    Bird@ bird = match.Birds[0];
    bird.Motion.Teleport(Vec2(-12, -6));
    test.Step(10);
    for (int i = 0; i < 3; i++) {
        Tap("Jump");
        test.Equal(bird.Motion.Velocity.Y < 0, i < 2);
        test.Step(14);
    }
}

[Test] void APunchedCrateHitsABirdAndLeavesATreat() {
    LoadDuel();
    match.Birds[1].Motion.Teleport(Vec2(5, 1.88));
    match.Spawn("prefabs/crate.xml", Vec2(0.6, 1.95));
    test.Step(2);
    Tap("Punch");
    test.Step(25);
    test.True(match.Birds[1].Damage > 9);
    array<Node@>@ treats = scene.FindInGroup("pickups");
    test.Equal(treats.length(), 1);
    treats[0].Get<Pickup>().Kind = Treat::Glove;
    test.Step(20);
    treats[0].Teleport(match.Birds[0].node.Position);
    test.Step(2);
    test.True(match.Birds[0].BigGlove > 0);
}

[Test] void AKegThrowsEveryoneNearIt() {
    LoadDuel();
    match.Spawn("prefabs/keg.xml", Vec2(0, 0)).Get<Crate>().Fuse = 0.1;
    test.Step(30);
    test.True(match.Birds[0].node.Position.X < -1.2 && match.Birds[1].node.Position.X > 1.2);
}
