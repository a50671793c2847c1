// All that a platformer character needs from a script.
class Walker : Script {
    [Export] bool Turns = true;

    void FixedUpdate(float dt) {
        Motion2D@ motion = node.Get<Motion2D>();
        Health@ health = node.Get<Health>();
        if (health.Dead) {
            motion.Stop();
            return;
        }
        float x = input.Axis("Move");
        motion.Move(x);
        if (Turns && x != 0) node.Scale = Vec2(Sign(x), 1);
        if (input.Pressed("Jump")) motion.Jump();
        if (input.Released("Jump")) motion.JumpReleased();
        if (input.Axis("MoveY") > 0.5) motion.DropThrough();
    }
}

class WallJumper : Script {
    void FixedUpdate(float dt) {
        Motion2D@ motion = node.Get<Motion2D>();
        if (motion.JumpPending && motion.OnWall && !motion.Grounded) motion.Launch(Vec2(motion.WallNormal.X * 6, -9));
    }
}

class Roamer : Script {
    [Export] bool Dashes = true;

    void FixedUpdate(float dt) {
        Motion2D@ motion = node.Get<Motion2D>();
        Vec2 direction = input.Vector("Move", "MoveY");
        motion.MoveDir(direction);
        Vec2 facing = node.ToWorld(Vec2::Right) - node.WorldPosition;
        if (Dashes && input.Pressed("Action")) motion.Dash(facing * 16, 0.12);
    }
}

// Sends a kinematic body out and back.
class Shuttle : Script {
    [Export] Vec2 Velocity;
    [Export] float Seconds = 1;

    void Ready() {
        node.Get<RigidBody2D>().Velocity = Velocity;
        Every(Seconds, Reverse);
    }

    void Reverse() { node.Get<RigidBody2D>().Velocity = -node.Get<RigidBody2D>().Velocity; }
}

// The StateMachine on its node calls these by their names.
class Moods : Script {
    void EnterIdle() { node.Get<SpriteRenderer>().Tint = kSky; }
    void EnterRun() { node.Get<SpriteRenderer>().Tint = kGrass; }
    void EnterAir() { node.Get<SpriteRenderer>().Tint = kGold; }

    void FixedIdle(float dt) {
        if (!Grounded()) Go("Air");
        else if (Moving()) Go("Run");
    }

    void FixedRun(float dt) {
        if (!Grounded()) Go("Air");
        else if (!Moving()) Go("Idle");
    }

    void FixedAir(float dt) {
        if (Grounded()) Go(Moving() ? "Run" : "Idle");
    }

    private bool Grounded() { return node.Get<Motion2D>().Grounded; }
    private bool Moving() { return abs(node.Get<Motion2D>().Velocity.X) > 0.1; }
    private void Go(const string &in state) { node.Get<StateMachine>().Go(state); }
}
