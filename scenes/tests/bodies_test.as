[Test] void TheStepAndTheSlopeLeadToTheLift() {
    Open("kit/motion2d.xml");
    WalkTo(-5.6);
    test.Near(Player().Position.Y, -1.06, 0.02, "on the step");
    WalkTo(-1.6);
    test.Near(Motion().FloorAngle, 30, 0.1);
    WalkTo(1);
    test.Step(235 - time.Step);
    WalkTo(3);
    test.Step(350 - time.Step);
    test.Equal(Motion().Floor, scene.Find("Lift"));
    test.True(Player().Position.Y < -5, "carried up");
}

[Test] void AWallCanBeJumpedOff() {
    Open("kit/motion2d.xml");
    Motion().Teleport(Vec2(7.2, -3));
    test.Input("Move", -1);
    test.Step(12);
    test.True(Motion().OnWall && !Motion().Grounded);
    Hold("Jump", 1, 2);
    test.True(Motion().Velocity.X > 3 && Motion().Velocity.Y < -7, "up and away");
}

[Test] void TheTopDownCharacterSlidesAndDashes() {
    Open("kit/top_down.xml");
    Hold("Move", 1, 90);
    test.True(Player().Position.X > 0 && Player().Position.Y > -2.2, "slid round the diamond");
    Hold("MoveY", -1, 2);
    Tap("Action");
    test.True(Motion().Dashing);
}

[Test] void CratesArePushedAndTheHeavyOneHardlyRises() {
    Open("kit/rigid_body2d.xml");
    test.Step(10);
    Tap("Action");
    test.Step(6);
    test.Near(scene.Find("Crates/Heavy").Position.Y, -0.66, 0.05);
    test.Step(22);
    test.Near(scene.Find("Crates/Light").Position.Y, -3, 0.15);
    test.Step(60);
    WalkTo(-1);
    test.True(scene.Find("Crates/Bottom").Position.X > -0.5, "pushed");
}

[Test] void TheShelfIsOneWayAndTheSensorLights() {
    Open("kit/collider2d.xml");
    WalkTo(-4.3);
    Hold("Jump", 1, 50);
    test.Equal(Motion().Floor, scene.Find("Shelf"));
    Hold("MoveY", 1, 40);
    test.Equal(Motion().Floor, scene.Find("Room/Floor"));
    WalkTo(1);
    test.Equal(Tint("Sensor"), kGrass);
    WalkTo(3);
    test.Equal(Tint("Sensor"), kPine);
}

[Test] void EachJointAllowsItsOwnMotion() {
    Open("kit/joint2d.xml");
    Node@ bodies = scene.Find("Bodies");
    Tap("Action");
    test.Step(12);
    test.True(bodies.Find("Pendulum").Position.X > -5.5);
    test.Near(bodies.Find("Pendulum").Position.DistanceTo(Vec2(-6, -5.5)), 3, 0.02);
    test.True(bodies.Find("Flap").Rotation < -10);
    test.Near(bodies.Find("Flap").ToWorld(Vec2(0, -1.4)), Vec2(-2, -5.4), 0.02);
    Vec2 slid = bodies.Find("Piston").Position - Vec2(2, -2.5);
    test.True(slid.X > 0.3);
    test.Near(slid.Y, -slid.X, 0.02);
    test.Near(bodies.Find("Board").ToWorld(Vec2(1.5, 0)), Vec2(8, -3), 0.02);
}

string LitSides() {
    string lit;
    array<string> sides = {"Up", "Down", "Left", "Right"};
    for (uint i = 0; i < sides.length(); i++) {
        if (Player().Find(sides[i]).Enabled) lit += sides[i];
    }
    return lit;
}

[Test] void TheSidesThatTouchLightUp() {
    Open("kit/contact_probe2d.xml");
    test.Equal(LitSides(), "Down");
    Hold("Move", -1, 60);
    test.Equal(LitSides(), "DownLeft");
    WalkTo(0);
    test.Input("Jump", 1);
    for (int i = 0; i < 20 && !Motion().OnCeiling; i++) test.Step(1);
    test.Equal(LitSides(), "Up");
    Hold("Move", 1, 60);
    test.Equal(LitSides(), "DownRight");
}

[Test] void TheRayNamesWhatItFaces() {
    Open("kit/ray_cast2d.xml");
    test.Equal(Shown("Player/Ray"), "nothing");
    WalkTo(-1);
    test.Equal(Shown("Player/Ray"), "Crate");
    WalkTo(-7);
    test.Equal(Shown("Player/Ray"), "LeftWall");
}

[Test] void TheColourAndTheLabelFollowTheState() {
    Open("kit/state_machine.xml");
    test.Equal(Shown("Player"), "Idle 0.0 s");
    test.Equal(Tint("Player"), kSky);
    Hold("Move", 1, 14);
    test.Equal(Shown("Player"), "Run 0.2 s");
    test.Equal(Tint("Player"), kGrass);
    Hold("Jump", 1, 20);
    test.Equal(Shown("Player"), "Air 0.3 s");
    test.Equal(Tint("Player"), kGold);
}

[Test] void ThePlayerCannotBeThrownOverTheWalls() {
    test.Load("kit/lifetime.xml");
    Motion().Launch(Vec2(0, -40));
    test.Step(25);
    test.True(Motion().node.Position.Y > -10, "the ceiling has stopped it");
}
