// The state Wall: sliding down a wall, and kicking off it.
class WallJumper : Script {
    [Export] float SlideSpeed = 3;
    [Export] Vec2 Kick = Vec2(7, -14);
    [Export] float Grace = 0.12; // a kick still works this long after leaving the wall

    Motion2D@ motion;
    Player@ player;
    float away; // 1 when the wall is on the left, -1 when it is on the right
    float graceLeft;

    void Ready() {
        @motion = node.Get<Motion2D>();
        @player = node.Get<Player>();
    }

    void FixedUpdate(float dt) {
        graceLeft = motion.Grounded ? 0 : graceLeft - dt;
        if (motion.OnWall && !motion.Grounded) {
            away = Sign(motion.WallNormal.X);
            graceLeft = Grace;
        }
    }

    bool IsSliding() { return motion.OnWall && motion.Velocity.Y > 0 && input.Axis("Move") * away < 0; }

    bool TryKick() {
        if (graceLeft <= 0) return false;
        graceLeft = 0;
        player.steerDelay = 0.16;
        player.Steer(away);
        motion.Launch(Vec2(Kick.X * away, Kick.Y));
        return true;
    }

    void EnterWall() {
        player.Face(away);
        player.animator.Play("Wall");
    }

    void FixedWall(float dt) {
        motion.Move(input.Axis("Move"));
        motion.Velocity = Vec2(motion.Velocity.X, min(motion.Velocity.Y, SlideSpeed));
        if (input.Pressed("Jump")) TryKick();
        player.Settle();
    }

    void ExitWall() {
        if (motion.Climbing) player.Face(-away);
    }
}
