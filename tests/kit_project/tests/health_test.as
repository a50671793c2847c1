[Test] void HpStartsAtMaxUnlessTheSceneSetsIt() {
    Begin("scenes/authored.xml");
    test.Step(1);
    array<string> names = {"Whole", "Wounded", "Half", "Brimming", "Corpse"};
    array<float> expected = {20, 4, 10, 5, 0};
    for (uint i = 0; i < names.length(); i++) {
        test.Equal(scene.Find(names[i]).Get<Health>().Hp, expected[i], names[i]);
        test.Equal(scene.Find(names[i]).Get<Health>().Dead, expected[i] == 0, names[i]);
    }
}

[Test] void MethodsActAtOnceAndSignalsWait() {
    Begin();
    Health@ health = Target();
    Settle();
    test.True(health.Damage(2.5, null));
    test.Equal(health.Hp, 7.5);
    health.Heal(1);
    Heard("");
    test.Step(1);
    Heard("Damaged:2.5:null Healed:1");
    health.Hp = 99;
    test.Equal(health.Hp, 10);
}

[Test] void OnlyReviveUndoesDeath() {
    Begin();
    Health@ health = Target();
    Settle();
    health.SetInvulnerable(0.5);
    test.False(health.Damage(1, null));
    health.Kill(Make("Fate"));
    health.Heal(5);
    health.Hp = 5;
    test.True(health.Dead && health.Hp == 0 && !health.Damage(1, null));
    health.Revive(3);
    test.True(!health.Dead && health.Hp == 3);
    test.Step(1);
    Heard("Died:Fate Revived");
}

[Test] void SimultaneousHitsAllLandBeforeInvulnTime() {
    Begin();
    Health@ health = Target();
    health.InvulnTime = 0.5;
    Blade();
    Blade();
    test.Step(1);
    test.True(health.Hp == 8 && health.Invulnerable);
    test.Step(29);
    test.True(health.Invulnerable);
    test.Step(1);
    test.False(health.Invulnerable);
    Blade().Damage = 8;
    Blade().Damage = 8;
    test.Step(1);
    test.Equal(Count("Died"), 1);
}

[Test] void ARespawnTakesOverFromTheOnDeathFields() {
    Begin();
    array<Node@> nodes = {Target().node, Target().node, Target(3, 4).node};
    nodes[0].Get<Health>().DestroyOnDeath = true;
    nodes[1].Get<Health>().DespawnOnDeath = true;
    nodes[2].Get<Health>().DestroyOnDeath = true;
    nodes[2].Add<Respawn>();
    Settle();
    nodes[2].Position = Vec2(9, 9);
    for (uint i = 0; i < nodes.length(); i++) nodes[i].Get<Health>().Kill(null);
    test.Step(29);
    Heard("Died:null Died:null Died:null");
    test.True(!nodes[0].Valid && !nodes[1].Valid);
    test.Step(1);
    Heard("Revived Respawned");
    test.Equal(nodes[2].Position, Vec2(3, 4));
    test.Equal(nodes[2].Get<Health>().Hp, 10);
}

[Test] void WithoutRestoreHealthARespawnOnlyMoves() {
    Begin();
    Health@ health = Target();
    Respawn@ respawn = health.node.Add<Respawn>();
    respawn.RestoreHealth = false;
    respawn.SetPoint(Vec2(5, 5));
    health.Damage(3, null);
    respawn.Trigger();
    test.Step(31);
    test.True(health.Hp == 7 && health.node.Position == respawn.Point && respawn.Point == Vec2(5, 5));
    health.Kill(null);
    test.Step(31);
    test.True(health.Dead && Count("Respawned") == 2);
}

[Test] void LifetimeCountsGameTimeUnlessUnscaled() {
    Begin();
    Node@ plain = Make("Plain");
    Node@ real = Make("Real");
    plain.Add<Lifetime>();
    real.Add<Lifetime>().Unscaled = true;
    test.Step(30);
    time.Paused = true;
    test.Step(30);
    test.False(real.Valid);
    test.Near(plain.Get<Lifetime>().Remaining, 0.5, 0.001);
    time.Paused = false;
    test.Step(29);
    test.True(plain.Valid);
    test.Step(1);
    test.False(plain.Valid);
}
