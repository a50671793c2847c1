[Test] void AHeldJumpReachesJumpHeight() {
    StartAt(1, 5, 16);
    test.Input("Jump", 1);
    test.Near(16 - PeakOver(40), Fox().Get<Motion2D>().JumpHeight, 0.05);
}

[Test] void ATapJumpsLower() {
    StartAt(1, 5, 16);
    Tap("Jump");
    test.True(16 - PeakOver(30) < Fox().Get<Motion2D>().JumpHeight / 2);
}

[Test] void ThereIsOneJumpInTheAir() {
    StartAt(1, 5, 16);
    Hold("Jump", 1, 20);
    test.Step();
    Hold("Jump", 1, 22);
    test.Near(16 - FeetY(), 2 * Fox().Get<Motion2D>().JumpHeight, 0.2);
    test.True(Fox().Get<Player>().flipping);
    test.Step(5);
    Tap("Jump");
    test.True(Fox().Get<Motion2D>().Velocity.Y > 0, "a third press does nothing");
}

[Test] void RunsOverSlopesAndStepsWithoutLeavingTheGround() {
    StartAt(1, 12, 16);
    test.Input("Move", 1);
    for (int i = 0; i < 145; i++) {
        test.Step();
        test.Equal(FoxState(), "Run");
    }
    test.Near(FeetY(), 15, 0.05, "at the top of the steps");
}

[Test] void TheCrateCoversTheSpikes() {
    StartAt(1, 29, 15);
    Hold("Move", 1, 100);
    test.Near(scene.Find("Level/Crate").Position, Vec2(34.5, 15.5), 0.1);
    test.Equal(FoxHearts(), 3);
}

[Test] void TheLiftCarriesTheFoxUp() {
    StartAt(1, 40.5, 13);
    test.Step(125);
    test.Near(FeetY(), 8, 0.05);
}

[Test] void ClimbsALedgeThatIsOutOfReach() {
    StartAt(1, 63.6, 3.6);
    test.Input("Move", 1);
    StepUntil("Ledge");
    test.Step(2);
    test.Equal(Fox().Find("Body/Sprite").Get<SpriteRenderer>().Frame, 18);
    StepUntil("Run");
    test.Near(FeetY(), 3, 0.05);
}

[Test] void SlidesDownAWallAndKicksOff() {
    StartAt(2, 69.5, 12);
    test.Input("Move", 1);
    StepUntil("Wall");
    test.Step(30);
    test.True(Fox().Get<Motion2D>().Velocity.Y < 4, "the slide is slow");
    Vec2 from = Fox().Position;
    Hold("Jump", 1, 10);
    test.True(Fox().Position.X < from.X - 1 && Fox().Position.Y < from.Y - 1);
}

[Test] void ClimbsALadderUpAndDown() {
    StartAt(1, 99.3, 14);
    Hold("Climb", -1, 130);
    test.Equal(FoxState(), "Idle");
    test.Near(FeetY(), 7, 0.05);
    Hold("Climb", 1, 50);
    test.Equal(FoxState(), "Ladder");
    Hold("Climb", 1, 70);
    test.Equal(FoxState(), "Idle");
    test.Near(FeetY(), 14, 0.05);
}

[Test] void PlanksAreSolidOnlyFromAbove() {
    StartAt(2, 45.5, 18.5);
    Fox().Get<Motion2D>().AddVelocity(Vec2(0, -15));
    test.Step(45);
    test.Near(FeetY(), 17, 0.05);
    test.Input("Climb", 1);
    Tap("Jump");
    test.Step(20);
    test.True(FeetY() > 18, "Down and Jump drops through");
}

[Test] void OnlyAHardLandingSquashesTheFoxFlat() {
    StartAt(1, 5, 10);
    StepUntil("Idle");
    test.True(Fox().Find("Body/Sprite").Scale.Y < 0.75);
    PutFeetAt(5, 15);
    StepUntil("Air");
    StepUntil("Idle");
    test.True(Fox().Find("Body/Sprite").Scale.Y > 0.75);
}

[Test] void AMushroomThrowsTheFoxHigh() {
    StartAt(1, 130.5, 9);
    test.True(PeakOver(60) < 5);
}
