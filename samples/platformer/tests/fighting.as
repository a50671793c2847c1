void DropOnto(const string &in enemy, float speed) {
    StartAt(1, 5, 16);
    Vec2 at = scene.Find("Level/" + enemy).Position;
    PutFeetAt(at.X - 0.2, at.Y - 1.5);
    Fox().Get<Motion2D>().Velocity = Vec2(0, speed);
    for (int i = 0; i < 30 && Fox().Get<Motion2D>().Velocity.Y >= 0; i++) test.Step();
    test.Step(2);
}

[Test] void AStompSquashesABeetleAtAnySpeed() {
    for (int speed = 0; speed <= 20; speed += 5) {
        DropOnto("FirstBeetle", speed);
        test.False(InLevel("FirstBeetle"), "at speed " + speed);
        test.Equal(FoxHearts(), 3);
        test.True(Fox().Get<Motion2D>().Velocity.Y < 0, "the fox bounces");
    }
}

[Test] void ThornsHurtAStompingFox() {
    DropOnto("Thornback", 5);
    test.True(InLevel("Thornback"));
    test.Equal(FoxHearts(), 2);
}

[Test] void WalkingIntoABeetleCostsOneHeart() {
    StartAt(1, 51.5, 8);
    StepUntil("Hurt");
    test.Step(40);
    test.Equal(FoxHearts(), 2);
}

[Test] void TheSwordCutsOnItsHitFrame() {
    StartAt(1, 64.5, 9);
    Tap("Slash");
    test.True(InLevel("Bramble"), "not while winding up");
    test.Step(6);
    test.False(InLevel("Bramble"));
}

[Test] void TheSwordTurnsWithTheFox() {
    StartAt(1, 64.5, 9);
    Hold("Move", -1, 1);
    Tap("Slash");
    test.Step(20);
    test.True(InLevel("Bramble"));
}
