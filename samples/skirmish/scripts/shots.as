// Sparks where a shot ends. Its Ballistic does the flying and the damage.
class Shot : Script {
    void Ready() {
        node.Get<Ballistic>().Hit.Connect(OnHit);
        node.Get<Ballistic>().Blocked.Connect(OnBlocked);
    }

    void OnHit(Node@ target, float damage) { scene.Spawn("prefabs/effects/sparks.xml", node.WorldPosition); }

    void OnBlocked(Node@ by, Vec2 normal) {
        scene.Spawn("prefabs/effects/sparks.xml", node.WorldPosition);
        audio.PlayEventAt("Chip", node.WorldPosition);
    }
}

// Turns each shot of a RangedWeapon into a fan.
class Scatter : Script {
    [Export] int Pairs = 2;
    [Export] float Degrees = 8;

    void Ready() { node.Get<RangedWeapon>().Fired.Connect(OnFired); }

    void OnFired(Node@ shot) {
        Vec2 aim = node.Get<RangedWeapon>().Aim;
        for (int i = 1; i <= Pairs; i++) {
            ExtraShot(node, aim.Rotated(i * Degrees));
            ExtraShot(node, aim.Rotated(-i * Degrees));
        }
    }
}

// One more of a fighter's projectiles, whether or not its weapon has cooled down.
void ExtraShot(Node@ fighter, Vec2 direction) {
    RangedWeapon@ weapon = fighter.Get<RangedWeapon>();
    float range = weapon.Range * 1.5;
    Ballistic@ shot = scene.Spawn(weapon.Projectile, fighter.WorldPosition).Get<Ballistic>();
    shot.Range = range;
    shot.Launch(direction, 0, fighter);
}
