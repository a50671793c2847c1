float DamageOverTwoVisits(HitPolicy policy) {
    Begin();
    Health@ target = Target();
    Blade().Policy = policy;
    test.Step(61);
    target.node.Position = Vec2(5, 0);
    test.Step(1);
    target.node.Position = Vec2();
    test.Step(1);
    return 10 - target.Hp;
}

[Test] void EachPolicyHitsAsOftenAsItSays() {
    test.Equal(DamageOverTwoVisits(HitPolicy::OnEnter), 2);
    test.Equal(DamageOverTwoVisits(HitPolicy::OncePerActivation), 1);
    test.Equal(DamageOverTwoVisits(HitPolicy::Periodic), 4);
}

[Test] void ActivatingAgainAndPulsingHitAStillTarget() {
    Begin();
    Health@ target = Target();
    Hitbox2D@ blade = Blade();
    test.Step(3);
    blade.Deactivate();
    blade.Activate();
    test.Step(3);
    test.Equal(target.Hp, 8);
    blade.Active = false;
    blade.Pulse();
    test.Step(3);
    test.True(target.Hp == 7 && !blade.Active);
}

[Test] void ComingInWhileInvulnerableIsThatEntrysHit() {
    Begin();
    Health@ target = Target();
    target.SetInvulnerable(0.2);
    Blade().node.Add<Witness>();
    test.Step(30);
    Heard("");
    test.Equal(stats.Hits, 0);
}

[Test] void SeveralHurtboxesTakeOneHitAtTheHighestMultiplier() {
    Begin();
    Health@ target = Target();
    Make("Head", 0, -0.5, target.node).Add<Hurtbox2D>().Multiplier = 2;
    Hurtbox2D@ remote = Make("Heart", 0.5, 0, Target(50).node).Add<Hurtbox2D>();
    remote.node.WorldPosition = Vec2(0.5, 0);
    @remote.Health = target.node;
    remote.Multiplier = 3;
    Blade().node.Add<Witness>();
    test.Step(3);
    Heard("Damaged:3:Blade Hit:Target:3");
}

[Test] void TeamsAreSparedAndBorrowed() {
    Begin();
    Health@ owner = Target();
    Health@ friend = Target();
    Health@ foe = Target();
    foe.Team = 1;
    Blade(0, 0, owner.node);
    test.Step(1);
    test.True(owner.Hp == 10 && friend.Hp == 10 && foe.Hp == 9);
    Blade(0, 0, owner.node).FriendlyFire = true;
    test.Step(1);
    test.True(owner.Hp == 10 && friend.Hp == 9 && foe.Hp == 8);
    Blade().Team = 1;
    test.Step(1);
    test.True(owner.Hp == 9 && friend.Hp == 8 && foe.Hp == 8);
}

Vec2 KnockbackOf(Vec2 scale, float rotation, bool fromCenter) {
    Begin();
    Motion2D@ victim = Target(0, 0.5).node.Add<Motion2D>();
    victim.Mode = MotionMode::TopDown;
    Hitbox2D@ blade = Blade(0, 0, Make("Arm"));
    blade.Knockback = Vec2(4, -3);
    blade.KnockbackFromCenter = fromCenter;
    blade.node.Parent.Scale = scale;
    blade.node.Parent.Rotation = rotation;
    test.Step(1);
    return victim.Velocity;
}

[Test] void KnockbackTurnsMirrorsOrPointsAway() {
    test.Near(KnockbackOf(Vec2(2, 2), 0, false), Vec2(4, -3), 0.001);
    test.Near(KnockbackOf(Vec2(-1, 1), 0, false), Vec2(-4, -3), 0.001);
    test.Near(KnockbackOf(Vec2(1, 1), 90, false), Vec2(3, 4), 0.001);
    test.Near(KnockbackOf(Vec2(1, 1), 0, true), Vec2(0, 5), 0.001);
}

[Test] void KnockbackIsAnImpulseToADynamicBody() {
    Begin();
    Node@ crate = Target().node;
    crate.Add<Collider2D>().Density = 2;
    crate.Add<RigidBody2D>().GravityScale = 0;
    Blade().Knockback = Vec2(6, 0);
    test.Step(2);
    test.Near(crate.Get<RigidBody2D>().Velocity, Vec2(3, 0), 0.001);
}

[Test] void AreasMirrorAndACircleFitsInside() {
    Begin();
    Health@ left = Target(-3, 0);
    Health@ right = Target(3, 0);
    Health@ corner = Target(-4.4, 1.4);
    Hitbox2D@ blade = Blade();
    blade.Offset = Vec2(3, 0);
    blade.Shape = AreaShape::Circle;
    blade.Size = Vec2(6, 2);
    blade.node.Scale = Vec2(-1, 1);
    test.Step(1);
    test.True(left.Hp == 9 && right.Hp == 10 && corner.Hp == 10);
}

[Test] void AKillZoneCatchesACrossingButNotATeleport() {
    Begin();
    Make("Pit", 0, 10).Add<KillZone2D>().Size = Vec2(100, 0.01);
    Motion2D@ diver = Hero(0, 0);
    Motion2D@ wizard = Hero(5, 0);
    Motion2D@ pebble = Hero(10, 9);
    diver.node.Add<Health>().SetInvulnerable(9);
    wizard.node.Add<Health>();
    pebble.node.Add<Respawn>().Delay = 0;
    test.Step(1);
    diver.Dash(Vec2(0, 200), 0.1);
    wizard.Teleport(Vec2(5, 20));
    test.Step(25);
    test.True(diver.node.Get<Health>().Dead && !wizard.node.Get<Health>().Dead);
    test.Equal(Count("Respawned"), 1);
}

[Test] void AKillZoneWithATagSparesOthers() {
    Begin();
    Make("Pit").Add<KillZone2D>().Tag = "Prey";
    Health@ prey = Target();
    Health@ other = Target();
    prey.node.Tag = "Prey";
    test.Step(1);
    test.True(prey.Dead && !other.Dead);
}

[Test] void CheckpointsGoByPriorityAndOnce() {
    Motion2D@ hero = Standing();
    Respawn@ respawn = hero.node.Add<Respawn>();
    Checkpoint2D@ high = Make("High", 2, -1).Add<Checkpoint2D>();
    high.Priority = 1;
    high.Once = true;
    high.node.Add<Witness>();
    @high.SpawnPoint = Make("Spot", 1, -1, high.node);
    Make("Low", 4, -1).Add<Checkpoint2D>();
    hero.Move(1);
    test.Step(60);
    test.Equal(respawn.Point, Vec2(3, -2));
    Respawn@ late = Make("Late", 2, -1).Add<Respawn>();
    test.Step(1);
    test.Equal(late.Point, Vec2(2, -1));
    Heard("Reached:Hero");
}

class GreedyCoin : Script {
    void Ready() { node.Get<Pickup2D>().Collected.Connect(OnCollected); }

    void OnCollected(Node@ by) {
        Note("Award:" + by.Name);
        node.Destroy();
        by.Get<Motion2D>().Teleport(Vec2(50, -5));
    }
}

[Test] void TwoTakersOfACoinGiveOneAward() {
    for (int once = 0; once < 2; once++) {
        Begin();
        Hero(-0.6, 0).node.Name = "First";
        Hero(0.6, 0);
        Node@ coin = scene.Spawn("prefabs/coin.xml", Vec2());
        coin.Get<Pickup2D>().Once = once == 1;
        coin.Add<GreedyCoin>();
        test.Step(3);
        Heard("Award:First");
    }
}

[Test] void APickupWithATagIsTouchedByAPosition() {
    Begin();
    Pickup2D@ coin = scene.Spawn("prefabs/coin.xml", Vec2()).Get<Pickup2D>();
    coin.Tag = "Bird";
    coin.Once = false;
    coin.node.Add<Witness>();
    Hero(0, 0);
    Make("Crow", 0.4, 0).Tag = "Bird";
    Make("Rook", 0.6, 0).Tag = "Bird";
    test.Step(3);
    Heard("Collected:Crow");
}
