// Goes out with a puff. Its Health then removes the node.
class Enemy : Script {
    void Ready() { node.Get<Health>().Died.Connect(OnDied); }

    void OnDied(Node@ source) {
        scene.Spawn("prefabs/puff.xml", node.WorldPosition);
        audio.PlayEvent("Stomp");
        camera.Shake(0.08, 0.15);
    }
}

// Walks to and fro, turning at walls and edges.
class Walker : Script {
    [Export] float Heading = -1;

    void FixedUpdate(float dt) {
        Motion2D@ motion = node.Get<Motion2D>();
        Vec2 ahead = node.WorldPosition + Vec2(Heading * 0.55, 0);
        bool atEdge = motion.Grounded && !physics.Raycast(ahead, ahead + Vec2(0, 1.6), kSolid).Colliding;
        bool atWall = motion.OnWall && motion.WallNormal.X * Heading < 0;
        if (atEdge || atWall) Heading = -Heading;
        motion.Move(Heading);
        node.Get<SpriteRenderer>().FlipX = Heading < 0;
    }
}

// Flies a figure of eight around where it was placed.
class Bat : Script {
    [Export] Vec2 Reach = Vec2(2, 0.6);
    [Export] float Seconds = 4;

    Vec2 home;
    float angle;

    void Ready() { home = node.Position; }

    void FixedUpdate(float dt) {
        angle += 2 * PI * dt / Seconds;
        node.Position = home + Reach * Vec2(sin(angle), sin(2 * angle));
    }
}
