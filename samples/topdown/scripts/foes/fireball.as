void ThrowFire(Vec2 from, Vec2 way) { scene.Spawn("prefabs/fireball.xml", from).Get<Fireball>().Way = way; }

// Flies straight until it meets a wall, the hero or the sword.
class Fireball : Script {
    [Export] float Speed = 5.5;

    Vec2 Way;

    void Ready() { node.Get<Hitbox2D>().Hit.Connect(OnHit); }

    void FixedUpdate(float dt) {
        Vec2 next = node.Position + Way * Speed * dt;
        if (physics.CastRay(node.Position, next, WallLayer).Colliding) Burst();
        else node.Position = next;
    }

    void OnHit(Node@ target, float damage) { Burst(); }

    void Burst() {
        scene.Spawn("prefabs/sparks.xml", node.Position);
        node.Despawn();
    }
}
