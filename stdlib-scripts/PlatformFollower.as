// Follows a target under gravity: jumps up to the platform above, and drops through to the one below.
//
// Put it on a node with a Motion2D and a Collider2D.
class PlatformFollower : Script {
    [Export] Node@ Target;
    [Export] float StopDistance = 1.5;
    [Export] float FloorGap = 1;      // A target this much higher or lower is on another floor.
    [Export] float UnderWithin = 1.2; // It counts as under or over its target within this many metres sideways.

    void FixedUpdate(float dt) {
        Motion2D@ motion = node.Get<Motion2D>();
        if (Target is null || !Target.Valid || !Target.Active) {
            motion.Move(0);
            return;
        }

        // y points down, so a higher target has a negative offset.
        Vec2 offset = Target.WorldPosition - node.WorldPosition;
        bool higher = offset.Y < -FloorGap;
        bool lower = offset.Y > FloorGap;

        // On the same floor it keeps its distance. Otherwise it gets right under, or over, the target.
        float left = abs(offset.X) - StopDistance;
        if (higher || lower) left = abs(offset.X) - 0.1;
        motion.Move(left <= 0 ? 0 : Sign(offset.X) * Clamp(left * 2, 0.2, 1));
        SpriteRenderer@ sprite = node.Get<SpriteRenderer>();
        if (sprite !is null && left > 0) sprite.FlipX = offset.X < 0;

        if (!motion.Grounded) return;
        bool near = abs(offset.X) <= UnderWithin;
        if (lower && near) motion.DropThrough();
        else if (higher && near && HasPlatformAbove(motion.JumpHeight)) motion.Jump();
        else if (motion.OnWall && left > 0 && !near) motion.Jump();
    }

    void OnDisable() { node.Get<Motion2D>().Move(0); }

    private bool HasPlatformAbove(float reach) {
        Vec2 middle = node.WorldPosition;
        CastHit ground = physics.CastRay(middle, middle + Vec2(0, 10), ignore: node);
        Vec2 top = ground.Point - Vec2(0, reach);
        // A ray going up passes one-way floors, so whatever it hits is a ceiling.
        if (physics.CastRay(middle, top, ignore: node).Colliding) return false;
        // A ray coming down finds them.
        return physics.CastRay(top, middle, ignore: node).Colliding;
    }
}
