// Walks in any direction by the player's input.
// Actions: Move MoveY
//
// Put it on a node with a Collider2D and a Motion2D whose Mode is "topDown". Speed is a field of the Motion2D.
class TopDownPlayer : Script {
    [Export] Node@ Sprite;             // Drawn facing right, and flipped to face left. By default this node.
    [Export] bool MirrorNode = false;  // Mirrors the whole node instead, so that a sword turns round too.

    [Output] Vec2 Facing = Vec2::Right;  // The way that it last walked.

    void Ready() {
        if (Sprite is null) @Sprite = node;
        // A ControlSource would steer too. Leave it only the question of who drives.
        ControlSource@ control = node.Get<ControlSource>();
        if (control is null) return;
        control.MoveAction = "";
        control.MoveYAction = "";
    }

    void FixedUpdate(float dt) {
        ControlSource@ control = node.Get<ControlSource>();
        if (control !is null && control.Driver != Driver::Player) return;
        Health@ health = node.Get<Health>();
        bool dead = health !is null && health.Dead;

        Vec2 direction = dead ? Vec2::Zero : Steering(control);
        node.Get<Motion2D>().MoveDir(direction);
        if (!IsZeroApprox(direction)) Facing = direction.Normalized();
        if (direction.X != 0) Flip(direction.X < 0);
    }

    // Steering lasts until the next call, so without this it would walk on.
    void OnDisable() { node.Get<Motion2D>().MoveDir(Vec2::Zero); }

    // Vector is never longer than 1, so walking diagonally is no faster.
    private Vec2 Steering(ControlSource@ control) {
        if (control is null || control.Player < 0) return input.Vector("Move", "MoveY");
        return input.Player(control.Player).Vector("Move", "MoveY");
    }

    private void Flip(bool left) {
        if (MirrorNode) node.Scale = Vec2(abs(node.Scale.X) * (left ? -1 : 1), node.Scale.Y);
        else if (Sprite.Valid && Sprite.Has<SpriteRenderer>()) Sprite.Get<SpriteRenderer>().FlipX = left;
    }
}
