[Test] void AGuardPatrolsThereAndBack() {
    Enter("hall");
    Node@ guard = scene.Find("Level/Guard");
    float start = guard.Position.X;
    test.Step(385);
    test.Near(guard.Position.X, start + 9, 0.4);
    test.Step(385);
    test.Near(guard.Position.X, start, 0.6);
    test.Equal(StateOf(guard), "Patrol");
}

[Test] void AGuardChasesAndStrikesWithAClipForEachState() {
    EnterEmpty("hall");
    PutHero(Vec2(5, 8));
    Node@ guard = scene.Spawn("prefabs/guard.xml", Vec2(9, 8));
    array<string> order = {"Alert", "Chase", "Windup", "Attack"};
    for (uint i = 0; i < order.length(); i++) {
        StepUntil(guard, order[i]);
        test.Equal(guard.Get<Animator>().Current, order[i]);
    }
    test.Step(15);
    test.Near(HpOf(TheHero()), 5, 0);
}

[Test] void AGuardGivesUpWhenTheHeroIsGone() {
    EnterEmpty("hall");
    PutHero(Vec2(8, 8));
    Node@ guard = scene.Spawn("prefabs/guard.xml", Vec2(3, 8));
    StepUntil(guard, "Chase");
    PutHero(Vec2(23, 8));
    StepUntil(guard, "Patrol");
}

[Test] void APatrolTurnsBackAtAWall() {
    EnterEmpty("hall");
    Node@ guard = scene.Spawn("prefabs/guard.xml", Vec2(3.5, 5));
    guard.Get<Enemy>().Route = Vec2(-9, 0);
    test.Step(85);
    test.True(guard.Position.X < 1.8);
    test.Step(80);
    test.True(guard.Position.X > 2.5);
}

[Test] void WallsHideTheHero() {
    EnterEmpty("crypt");
    PutHero(Vec2(10.6, 9));
    Node@ guard = scene.Spawn("prefabs/guard.xml", Vec2(7.4, 9));
    test.Step(30);
    test.Equal(StateOf(guard), "Patrol");
}

[Test] void AnImpThrowsFire() {
    EnterEmpty("hall");
    PutHero(Vec2(5, 8));
    StepUntil(scene.Spawn("prefabs/imp.xml", Vec2(9, 8)), "Attack");
    test.Step(50);
    test.Near(HpOf(TheHero()), 5, 0);
    test.True(scene.FindInGroup("fireballs").isEmpty());
}

[Test] void TheKingSlamsThenChargesIntoAWall() {
    Enter("lair");
    Node@ king = scene.Find("Level/Boss");
    test.Equal(StateOf(king), "Asleep");
    PutHero(Vec2(11, 9));
    TheHero().Get<Health>().SetInvulnerable(60);
    StepUntil(king, "Slam");
    test.True(scene.Find("Level/Gate").Enabled, "the way out is barred");
    test.Step(50);
    test.Equal(int(scene.FindInGroup("fireballs").length()), 9);
    StepUntil(king, "Dazed");
    test.Near(king.Get<Hurtbox2D>().Multiplier, 2, 0);
}

[Test] void TheSlamHurtsWhoeverStaysClose() {
    Enter("lair");
    Node@ king = scene.Find("Level/Boss");
    king.Get<StateMachine>().Go("Slam");
    PutHero(king.Position + Vec2(0, 2));
    test.Step(40);
    test.Near(HpOf(TheHero()), 6, 0);
    test.Step(8);
    test.Near(HpOf(TheHero()), 5, 0);
}

[Test] void TheKingLeavesTheFlame() {
    Enter("lair");
    scene.Find("Level/Boss").Get<Health>().Kill(null);
    test.Step(120);
    test.True(scene.Find("Level/Flame").Enabled);

    TheHero().Get<Health>().Kill(null);
    test.Step(110);
    test.True(scene.Find("Level/Boss") is null, "he stays beaten");
    test.True(scene.Find("Level/Flame").Enabled);
}

[Test] void DyingStartsTheFightAfresh() {
    Enter("lair");
    scene.Find("Level/Boss").Get<Health>().Damage(20, null);
    TheHero().Get<Health>().Kill(null);
    test.Step(110);
    test.Near(HpOf(TheHero()), 6, 0);
    test.Near(HpOf(scene.Find("Level/Boss")), 60, 0);
    test.False(scene.Find("Level/Gate").Enabled);
}
