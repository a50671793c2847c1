// Turns its node steadily, or to and fro.
class Spinner : Script {
    [Export] float Speed; // degrees a second
    [Export] float Sway;  // degrees to each side

    private float rest;

    void Ready() { rest = node.Rotation; }
    void Update(float dt) { node.Rotation = rest + Speed * time.Now + Sway * sin(time.Now); }
}

class ShadowSwitch : Script {
    void Update(float dt) {
        if (input.Pressed("Action")) node.Get<Light2D>().Shadows = !node.Get<Light2D>().Shadows;
    }
}

// Enables one more of its children at each press, and then none.
class EffectChain : Script {
    [Output] string Applied = "Bloom";

    private int count = 1;

    void Update(float dt) {
        if (!input.Pressed("Action")) return;
        count = (count + 1) % (node.ChildCount + 1);
        array<string> names;
        for (int i = 0; i < node.ChildCount; i++) {
            node.Child(i).Enabled = i < count;
            if (i < count) names.insertLast(node.Child(i).Name);
        }
        Applied = count == 0 ? "none" : join(names, ", ");
    }
}

int transitionsShown;

class Reentry : Script {
    void Update(float dt) {
        if (input.Pressed("Action")) LoadWithTransition(scene.File, TransitionStyle(++transitionsShown % 4), true);
    }
}

class SwingingRope : Script {
    void Update(float dt) {
        Line2D@ line = node.Get<Line2D>();
        line.Clear();
        for (int i = 0; i <= 24; i++) line.AddPoint(Vec2(sin(time.Now * 2 - i * 0.22) * i * 0.04, i * 0.16));
    }
}

// Draws between the sky and the hills.
class Gears : Script {
    void Update(float dt) {
        draw.Order = -8;
        for (int i = 0; i < 3; i++) {
            Vec2 place = node.Position + Vec2(2.2, 0).Rotated(time.Now * 25 + i * 120);
            draw.Sprite("art/gear.png", place, Vec2(1.1, 1.1), time.Now * -60);
            array<Vec2> spark = {place + Vec2(0, -1), place + Vec2(0.15, -0.7), place + Vec2(-0.15, -0.7)};
            draw.Polygon(spark, kChalk, true);
        }
    }
}

class Flasher : Script {
    void Update(float dt) {
        if (!input.Pressed("Action")) return;
        node.Get<SpriteRenderer>().Flash = 1;
        tween.To(node, "SpriteRenderer.Flash", 0, 0.3);
    }
}

// Lets its camera take over while the player is near.
class Director : Script {
    void Update(float dt) {
        bool close = abs(scene.Find("Player").Position.X - node.Position.X) < 4;
        node.Get<VirtualCamera2D>().Priority = close ? 2 : -1;
        if (input.Pressed("Action")) camera.Shake(0.3);
    }
}
