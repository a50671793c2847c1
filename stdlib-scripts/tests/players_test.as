void TapAs(int player, const string &in action) {
    test.Input(action, 1, player);
    test.Step();
    test.Input(action, 0, player);
    test.Step();
}

void GiveToSecondPlayer() {
    Node@ hero = scene.Find("Player");
    ControlSource@ control = hero.Has<ControlSource>() ? hero.Get<ControlSource>() : hero.Add<ControlSource>();
    control.Driver = Driver::Player;
    control.Player = 1;
    // As the scripts' Ready does, so that only they steer.
    control.MoveAction = "";
    control.MoveYAction = "";
    control.JumpAction = "";
}

[Test] void PlatformerPlayerFollowsOnlyItsPlayer() {
    LoadPlatformer();
    GiveToSecondPlayer();
    test.Input("Move", 1, 0);
    TapAs(0, "Jump");
    test.Equal(MotionOf("Player").Velocity, Vec2(0, 0));
    test.Input("Move", -1, 1);
    test.Input("Jump", 1, 0);
    TapAs(1, "Jump");
    Play(0.25);
    test.Equal(MotionOf("Player").Velocity.X, -6);
    test.True(At("Player").Y < -1 && At("Player").Y > -1.8, "a tap is a low jump, whatever the other holds");
}

[Test] void TopDownPlayerFollowsOnlyItsPlayer() {
    test.Load("tests/topdown.xml");
    GiveToSecondPlayer();
    test.Input("Move", 1, 0);
    test.Input("MoveY", -1, 1);
    Play(0.5);
    test.Near(MotionOf("Player").Velocity, Vec2(0, -6), 0.01);
}

[Test] void StompBouncesHigherOnlyForItsPlayer() {
    for (int player = 0; player <= 1; player++) {
        LoadPlatformer(-6, -4);
        GiveToSecondPlayer();
        test.Input("Jump", 1, player);
        for (int i = 0; i < 60 && HealthOf("Dummy").Hp == 10; i++) test.Step();
        test.Equal(MotionOf("Player").Velocity.Y, player == 1 ? -10 : -7);
    }
}

[Test] void ComboAttackSwingsOnlyForItsPlayer() {
    LoadPlatformer();
    GiveToSecondPlayer();
    ComboAttack@ combo = scene.Find("Player").Get<ComboAttack>();
    TapAs(0, "Attack");
    test.Equal(combo.Swing, 0);
    TapAs(1, "Attack");
    test.Equal(combo.Swing, 1);
}

[Test] void PartyControlCyclesOnlyForItsLeadersPlayer() {
    LoadParty();
    foreach (auto member : scene.FindInGroup("party")) member.Get<ControlSource>().Player = 1;
    TapAs(0, "NextMember");
    test.Equal(Driven(), "Ann");
    TapAs(1, "NextMember");
    test.Equal(Driven(), "Bob");
}

[Test] void ACharacterOfNoPlayerFollowsAnyone() {
    LoadPlatformer();
    test.Input("Move", 1, 1);
    Play(0.4);
    test.Equal(MotionOf("Player").Velocity.X, 6);
}
