// Moves a platform along a path of points, carrying whoever stands on it.
//
// Put it on a node with a Collider2D.
class PathPlatform : Script {
    [Export] array<Vec2> Points = {Vec2(4, 0)};  // Measured from where it starts, which is the first stop.
    [Export] float Speed = 2;                    // Metres a second.
    [Export] float Pause = 0.5;                  // Seconds to rest at each stop.
    [Export] bool Loop = false;                  // From the last point: straight to the start, or back the way it came.

    private Vec2 start;
    private int stop = 1;  // Where it is heading: 0 is the start, and 1 is the first of Points.
    private int direction = 1;
    private float wait = 0;

    void Ready() {
        start = node.Position;
        // A kinematic body goes where it is put, and takes its riders along.
        node.Add<RigidBody2D>().Type = BodyType::Kinematic;
    }

    void FixedUpdate(float dt) {
        int last = Points.length();
        wait -= dt;
        if (last == 0 || wait > 0) return;

        stop = min(stop, last);
        Vec2 goal = stop == 0 ? start : start + Points[stop - 1];
        node.Position = MoveToward(node.Position, goal, Speed * dt);
        if (node.Position != goal) return;

        wait = Pause;
        if (stop == 0) direction = 1;
        else if (stop == last && !Loop) direction = -1;
        stop = (stop + direction) % (last + 1);
    }
}
