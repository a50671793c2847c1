[Test] void CyclingGoesRoundThePartyBothWays() {
    LoadBattle();
    test.Equal(Leader(), HeroNamed("Rusk"));
    Tap("NextMember");
    test.Equal(Leader(), HeroNamed("Bram"));
    test.True(HeroNamed("Rusk").Get<ControlSource>().Driver == Driver::AI);
    Tap("PreviousMember");
    Tap("PreviousMember");
    test.Equal(Leader(), HeroNamed("Moss"));
    test.Equal(scene.Find("Battle/Camera").Get<CameraFollow2D>().Target, HeroNamed("Moss"));
}

[Test] void TheOthersFollowUntilToldToHold() {
    LoadBattle();
    test.Input("MoveY", 1);
    test.Step(50);
    test.Input("MoveY", 0);
    test.Step(40);
    test.True(HeroNamed("Bram").WorldPosition.Y > 11.5, "Bram came along");

    Tap("Order");
    Vec2 post = HeroNamed("Bram").WorldPosition;
    test.Input("MoveY", -1);
    test.Step(60);
    test.Near(HeroNamed("Bram").WorldPosition, post, 0.3);
}

[Test] void AChargeSendsTheOthersToFight() {
    LoadBattle();
    Tap("Order");
    Tap("Order");
    test.Step(150);
    test.True(HeroNamed("Bram").WorldPosition.X > 10);
    test.Near(HeroNamed("Rusk").WorldPosition, Vec2(5.5, 10.5), 0.1);
}

[Test] void DeathHandsOverAndCyclingSkipsTheFallen() {
    LoadBattle();
    HeroNamed("Rusk").Get<Health>().Kill(null);
    test.Step(2);
    test.Equal(Leader(), HeroNamed("Bram"));
    Tap("PreviousMember");
    test.Equal(Leader(), HeroNamed("Moss"));
}

[Test] void TheMedicRevivesAFallenHero() {
    LoadBattle();
    Node@ pip = HeroNamed("Pip");
    pip.Teleport(Vec2(4.5, 5.5));
    pip.Get<Health>().Kill(null);
    test.Step(60);
    test.False(IsStanding(pip));
    test.Step(200);
    test.True(IsStanding(pip));
    test.True(pip.Find("Body/Weapon").Enabled);
    Tap("NextMember");
    Tap("NextMember");
    test.Equal(Leader(), pip);
}

[Test] void NobodyGetsUpWithoutHelp() {
    LoadBattle();
    Node@ pip = Alone("Pip", Vec2(4.5, 5.5));
    pip.Get<Health>().Kill(null);
    test.Step(240);
    test.False(IsStanding(pip));
}

[Test] void TheRosterShowsWounds() {
    LoadBattle();
    HeroNamed("Pip").Get<Health>().Damage(3, null);
    test.Step(2);
    test.Near(scene.Find("Battle/Roster/Pip/Life").Get<Bar>().Value, 0.75, 0.001);
}
