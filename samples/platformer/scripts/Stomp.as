// Hurts whatever the character lands on, and bounces off it.
// Actions: Jump
//
// Put it on a node with a Motion2D, and give that a child with a flat Hitbox2D just under its feet.
class Stomp : Script {
    [Export] Node@ Feet;              // By default the child named Feet.
    [Export] float Bounce = 7;        // Metres a second, upward.
    [Export] float HeldBounce = 10;   // The same, while the jump button is held.
    [Export] float SafeTime = 0.2;    // Seconds in which it cannot be hurt, while it gets clear.

    Signal<Node@> Stomped;

    private Hitbox2D@ hitbox;

    void Ready() {
        if (Feet is null) @Feet = node.Find("Feet");
        if (Feet !is null) @hitbox = Feet.Get<Hitbox2D>();
        if (hitbox is null) throw("Stomp needs a Feet node with a Hitbox2D");
        hitbox.Hit.Connect(OnHit);
    }

    // The feet hurt only on the way down, so walking or jumping up into an enemy is no stomp.
    void FixedUpdate(float dt) {
        Motion2D@ motion = node.Get<Motion2D>();
        Health@ health = node.Get<Health>();
        bool falling = !motion.Grounded && motion.Velocity.Dot(motion.UpDirection) < 0;
        hitbox.Active = falling && (health is null || !health.Dead);
    }

    void OnDisable() {
        if (hitbox.Valid) hitbox.Deactivate();
    }

    void OnHit(Node@ target, float damage) {
        // Keep the sideways speed, and replace the falling one.
        Motion2D@ motion = node.Get<Motion2D>();
        Vec2 up = motion.UpDirection.Normalized();
        Vec2 sideways = motion.Velocity - up * motion.Velocity.Dot(up);
        motion.Launch(sideways + up * (JumpIsHeld() ? HeldBounce : Bounce));

        Health@ health = node.Get<Health>();
        if (health !is null && !health.Invulnerable) health.SetInvulnerable(SafeTime);
        Stomped.Emit(target);
    }

    private bool JumpIsHeld() {
        ControlSource@ control = node.Get<ControlSource>();
        if (control is null || control.Player < 0) return input.Held("Jump");
        return input.Player(control.Player).Held("Jump");
    }
}
