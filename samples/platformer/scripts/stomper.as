// A hitbox under the feet, active only while falling. It does no damage itself, so that thorns can answer back.
class Stomper : Script {
    [Export] float Bounce = 13;

    Motion2D@ motion;
    Hitbox2D@ hitbox;

    void Ready() {
        @motion = node.Parent.Get<Motion2D>();
        @hitbox = node.Get<Hitbox2D>();
        hitbox.Hit.Connect(OnHit);
    }

    void FixedUpdate(float dt) {
        hitbox.Active = motion.Velocity.Y > 0 && !motion.Grounded && !node.Parent.Get<Health>().Dead;
    }

    void OnHit(Node@ target, float damage) {
        if (target.IsInGroup("thorny")) {
            node.Parent.Get<Health>().Damage(1, target);
        } else {
            target.Get<Health>().Damage(1, node);
            motion.Velocity = Vec2(motion.Velocity.X, -Bounce);
        }
    }
}
