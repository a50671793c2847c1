Phases@ Machine() {
    Begin();
    Phases@ script = scene.Spawn("prefabs/machine.xml", Vec2()).Get<Phases>();
    Settle();
    return script;
}

[Test] void AFrameRunsInOrder() {
    Begin();
    Node@ machine = scene.Spawn("prefabs/machine.xml", Vec2(3, 0));
    machine.Get<Phases>().Loud = true;
    machine.Add<Collider2D>();
    machine.Add<RigidBody2D>();
    Target();
    Blade();
    Sensor();
    test.Step(1);
    Heard("Ready EnterIdle Fixed FixedIdle Damaged:1:Blade Sensor:Enter Update UpdateIdle");
}

[Test] void GoWaitsForTheCallToReturn() {
    Phases@ script = Machine();
    StateMachine@ machine = script.node.Get<StateMachine>();
    test.False(machine.Go("Swim"));
    script.GoInFixed = "Run";
    test.Step(1);
    Heard("Asked ExitIdle EnterRun Changed:01");
    test.True(machine.Is("Run") && machine.Current == "Run" && machine.Previous == "Idle");
    test.Step(29);
    test.Near(machine.TimeIn(), 0.5, 0.001);
    test.Equal(machine.Time, machine.TimeIn());
    script.GoInFixed = "Run";
    test.Step(1);
    Heard("Asked ExitRun EnterRun Changed:11");
}

[Test] void TransitionsNeverNestAndReachEveryScript() {
    Phases@ script = Machine();
    script.GoInFixed = "Run";
    script.GoInEnterRun = "Air";
    test.Step(1);
    Heard("Asked ExitIdle EnterRun ExitRun EnterAir Changed:01 Changed:12");
}

class Quitter : Script {
    void FixedIdle(float dt) {
        Note("FixedIdle");
        if (Count("FixedIdle") == 1) node.Get<StateMachine>().Go("Run");
    }
    void ExitIdle() { Note("ExitIdle"); }
}

class SecondQuitter : Quitter {}

[Test] void NoScriptRunsAStateThatItHasLeft() {
    Begin();
    Node@ machine = Make("Machine");
    machine.Add<StateMachine>().States = "Idle Run";
    machine.Add<Quitter>();
    machine.Add<SecondQuitter>();
    test.Step(2);
    Heard("FixedIdle FixedIdle ExitIdle ExitIdle");
}

[Test] void TheNinthTransitionOfAChainIsDropped() {
    Phases@ script = Machine();
    test.ExpectError("at most 8");
    script.GoInFixed = "Run";
    script.GoInEnterRun = "Run";
    test.Step(2);
    test.Equal(Count("EnterRun"), 8);
}

[Test] void ATurretWakesFiresAndTurnsOnItsAttacker() {
    Begin("scenes/turret.xml");
    Turret@ turret = scene.Find("Turret").Get<Turret>();
    test.Step(60);
    test.Equal(turret.ShotsFired, 0);
    Node@ attacker = Make("Attacker", 3);
    turret.node.Get<Health>().Damage(1, attacker);
    test.Step(80);
    test.Equal(turret.Target, attacker);
    test.Equal(turret.ShotsFired, 2);
    test.Equal(turret.node.Get<Animator>().Current, "Unfolded");
    test.Equal(scene.FindInGroup("shells").length(), 1);
}
