// Runs and jumps by the player's input; down and jump drops through a one-way floor.
// Actions: Move MoveY Jump
//
// Put it on a node with a Motion2D and a Collider2D. Speed and jump height are fields of the Motion2D.
class PlatformerPlayer : Script {
    [Export] Node@ Sprite;               // Drawn facing right, and flipped to face left. By default this node.
    [Export] bool MirrorNode = false;    // Mirrors the whole node instead, so that a sword turns round too.
    [Export] float DownThreshold = 0.5;  // How far a stick must be pushed down to drop.

    [Output] int Facing = 1;  // 1 is right and -1 is left.

    void Ready() {
        if (Sprite is null) @Sprite = node;
        // A ControlSource would steer too. Leave it only the question of who drives.
        ControlSource@ control = node.Get<ControlSource>();
        if (control is null) return;
        control.MoveAction = "";
        control.JumpAction = "";
    }

    void FixedUpdate(float dt) {
        ControlSource@ control = node.Get<ControlSource>();
        if (control !is null && control.Driver != Driver::Player) return;
        int player = control is null ? -1 : control.Player;
        Motion2D@ motion = node.Get<Motion2D>();
        Health@ health = node.Get<Health>();
        if (health !is null && health.Dead) {
            motion.Move(0);
            return;
        }

        float x = Axis(player, "Move");
        motion.Move(x);
        if (x != 0) Face(x > 0 ? 1 : -1);

        if (Pressed(player, "Jump")) {
            bool dropped = Axis(player, "MoveY") > DownThreshold && motion.DropThrough();
            if (!dropped) motion.Jump();
        }
        // Letting go early makes a lower jump.
        if (Released(player, "Jump") && Axis(player, "Jump") == 0) motion.JumpReleased();
    }

    // Steering lasts until the next call, so without this it would run on.
    void OnDisable() { node.Get<Motion2D>().Move(0); }

    private void Face(int side) {
        Facing = side;
        if (MirrorNode) node.Scale = Vec2(abs(node.Scale.X) * side, node.Scale.Y);
        else if (Sprite.Valid && Sprite.Has<SpriteRenderer>()) Sprite.Get<SpriteRenderer>().FlipX = side < 0;
    }

    // One player's input, or everyone's for -1.
    private float Axis(int player, const string &in action) {
        return player < 0 ? input.Axis(action) : input.Player(player).Axis(action);
    }

    private bool Pressed(int player, const string &in action) {
        return player < 0 ? input.Pressed(action) : input.Player(player).Pressed(action);
    }

    private bool Released(int player, const string &in action) {
        return player < 0 ? input.Released(action) : input.Player(player).Released(action);
    }
}
