// The root of a prefab in stages/. Its children with the tag Ground are where bots feel safe.
class Stage : Script {
    [Export] string Title;
    [Export] array<Vec2> Starts;
    [Export] float Grip = 1; // less is ice

    private array<Collider2D@> grounds;

    void Ready() {
        foreach (auto child : node.Children) {
            if (child.Tag == "Ground") grounds.insertLast(child.Get<Collider2D>());
        }
    }

    // The point of solid ground, a little in from its edge, that is nearest sideways.
    Vec2 Footing(Vec2 from) {
        Vec2 best(1000, 0);
        foreach (auto ground : grounds) {
            Vec2 middle = ground.node.Position;
            float reach = ground.Size.X / 2 - 0.8;
            float x = Clamp(from.X, middle.X - reach, middle.X + reach);
            if (abs(x - from.X) < abs(best.X - from.X)) best = Vec2(x, middle.Y);
        }
        return best;
    }
}

// Swings a ledge to and fro about its place.
class Sway : Script {
    [Export] Vec2 Reach;
    [Export] float Seconds = 6;

    private Vec2 middle;
    private float age;

    void Ready() { middle = node.Position; }

    void FixedUpdate(float dt) {
        age += dt;
        node.Position = middle + Reach * sin(age / Seconds * 2 * PI);
    }
}

class Spring : Script {
    private float sprung;

    void FixedUpdate(float dt) {
        sprung -= dt;
        foreach (auto bird : match.Birds) {
            if (sprung > 0 || bird.node.Position.DistanceTo(node.Position + Vec2(0, -0.6)) > 0.8) continue;
            bird.Bounce(25);
            audio.PlayEventAt("Spring", node.Position);
            sprung = 0.2;
        }
        node.Get<SpriteRenderer>().Frame = sprung > 0 ? 1 : 0;
    }
}
