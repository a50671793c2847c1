[Test] void TheFireButtonAimsAtTheNearestRaider() {
    LoadBattle();
    Alone("Rusk", Vec2(7, 7.5));
    Node@ rat = Dummy(Vec2(7, 4.5));
    test.Step(20);
    test.Equal(HpOf(rat), 11.0f, "the player's hero does not fire by itself");
    Tap("Fire");
    test.Step(20);
    test.Equal(HpOf(rat), 10.0f);
}

[Test] void WallsStopShotsAndWaterDoesNot() {
    LoadBattle();
    Node@ rusk = Alone("Rusk", Vec2(11.5, 12.5));
    Node@ sheltered = Dummy(Vec2(14.5, 12.5));
    test.Input("AimX", 1);
    test.Step(30);
    test.Equal(HpOf(sheltered), 11.0f);

    rusk.Teleport(Vec2(18.5, 10.5));
    Node@ overTheRiver = Dummy(Vec2(24.5, 10.5));
    test.Input("Move", 1);
    test.Step(45);
    test.True(HpOf(overTheRiver) < 11);
    test.True(rusk.WorldPosition.X < 19, "nobody walks on water");
}

[Test] void ARollPassesThroughHarm() {
    LoadBattle();
    Tap("Roll");
    test.False(Leader().Get<Health>().Damage(1, null));
    test.Step(30);
    test.True(Leader().WorldPosition.X > 8);
    test.True(Leader().Get<Health>().Damage(1, null));
}

[Test] void AWoundedRaiderHides() {
    LoadBattle();
    Node@ rusk = Alone("Rusk", Vec2(8.5, 9.5));
    Node@ rat = scene.Spawn("prefabs/rat.xml", Vec2(13.5, 10.2));
    test.Step(20);
    test.True(teams.CanSee(rat, rusk));
    rat.Get<Health>().Damage(8, rusk);
    for (int i = 0; i < 120 && !rat.Get<AIMover>().InCover; i++) test.Step();
    test.True(rat.Get<AIMover>().InCover);
    test.False(teams.CanSee(rat, rusk));
}

[Test] void AKegHurtsBothSquads() {
    LoadBattle();
    Node@ rusk = Alone("Rusk", Vec2(4.5, 7.5));
    Node@ rat = Dummy(Vec2(7.5, 7.5));
    scene.Spawn("prefabs/keg.xml", Vec2(6, 7.5)).Get<Health>().Kill(null);
    test.Step(15);
    test.Equal(HpOf(rusk), 7.0f);
    test.Equal(HpOf(rat), 2.0f);
}

[Test] void TheKingCallsHisGuardsOnce() {
    LoadBattle("scenes/fort.xml");
    int before = teams.Living(1);
    Health@ king = scene.Find("Map/King").Get<Health>();
    king.Damage(king.Max * 0.6, null);
    test.Step(2);
    king.Damage(1, null);
    test.Step(2);
    test.Equal(teams.Living(1), before + 4);
}
