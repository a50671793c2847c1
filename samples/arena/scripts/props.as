// A crate or a keg. It floats down, flies when it is punched, and hits whoever is in its way.
class Crate : Script {
    const float BlastRadius = 3.2;

    [Export] bool Explosive;
    float Fuse; // seconds left, once it is lit

    private RigidBody2D@ body;
    private int thrower = -1;
    private bool cracked;

    void Ready() { @body = node.Get<RigidBody2D>(); }
    void OnCollisionEnter(Node@ other) { CutParachute(); }

    void CutParachute() {
        node.Find("Parachute").Enabled = false;
        body.LinearDamping = 0.1;
        body.FixedRotation = false;
    }

    void Knock(int player, Vec2 aim, float power) {
        if (!Explosive && (cracked || power > 1.7)) {
            Break();
            return;
        }
        CutParachute();
        thrower = player;
        body.Velocity = aim * 15 * power + Vec2(0, -6);
        body.AngularVelocity = aim.X * 500;
        audio.PlayEventAt("Hit", node.Position, 0.7, 1.4);
        if (Explosive) {
            Light(1.2);
        } else {
            cracked = true;
            node.Get<SpriteRenderer>().Frame = 1;
        }
    }

    void Light(float seconds) {
        if (Fuse == 0) audio.PlayEventAt("Fuse", node.Position);
        if (Fuse == 0 || seconds < Fuse) Fuse = seconds;
    }

    void FixedUpdate(float dt) {
        if (IsOffStage(node.Position)) {
            node.Destroy();
            return;
        }
        bool spent = StrikesABird(dt);
        if (Fuse > 0) {
            Fuse -= dt;
            spent = spent || Fuse <= 0;
            node.Get<SpriteRenderer>().Flash = fraction(Fuse * (Fuse < 1 ? 10 : 4)) < 0.5 ? 0.7 : 0;
        }
        if (spent && Explosive) Explode();
        else if (spent) Break();
    }

    // It looks a step ahead, since it would bounce off before it was seen to touch.
    bool StrikesABird(float dt) {
        if (body.Velocity.Length() < 7) thrower = -1;
        if (thrower < 0) return false;
        Vec2 next = node.Position + body.Velocity * dt;
        foreach (auto bird : match.Birds) {
            if (bird.Player == thrower || next.DistanceTo(bird.node.Position) > 1.3) continue;
            if (Explosive || bird.Hit(Vec2(Sign(body.Velocity.X) * 0.8, -0.6), 1.4)) return true;
        }
        return false;
    }

    void Break() {
        scene.Spawn("prefabs/effects/splinters.xml", node.Position);
        match.Spawn("prefabs/pickup.xml", node.Position);
        audio.PlayEventAt("Crate", node.Position);
        node.Destroy();
    }

    void Explode() {
        Vec2 here = node.Position;
        node.RemoveFromGroup("crates");
        foreach (auto bird : match.Birds) {
            Vec2 away = bird.node.Position - here;
            if (away.Length() < BlastRadius) bird.Hit((away.Normalized() + Vec2(0, -0.7)).Normalized(), 1.75);
        }
        foreach (auto other : scene.FindInGroup("crates")) {
            if (other.Position.DistanceTo(here) > BlastRadius) continue;
            if (other.Get<Crate>().Explosive) other.Get<Crate>().Light(0.15);
            else other.Get<Crate>().Break();
        }
        scene.Spawn("prefabs/effects/blast.xml", here);
        audio.PlayEventAt("Blast", here);
        camera.Shake(0.35);
        node.Destroy();
    }
}

// In the order of their frames in art/props.png.
enum Treat { Cherries, Glove, Chili, Bubble }

// What a crate holds.
class Pickup : Script {
    const array<string> Cries = {"Yum!", "Big glove!", "Hot hot hot!", "Bubble!"};

    Treat Kind = Treat::Cherries;

    void Ready() {
        Kind = Treat(random.Int(0, 3));
        node.Get<SpriteRenderer>().Frame = 3 + Kind;
    }

    void FixedUpdate(float dt) {
        float left = node.Get<Lifetime>().Remaining;
        node.Get<SpriteRenderer>().Visible = left > 2 || fraction(left * 6) < 0.6;
        node.Get<SpriteRenderer>().Offset.Y = 0.12 * sin(left * 6);
        // It is seen to leap out before anyone can have it.
        if (left > 9.7) return;
        foreach (auto bird : match.Birds) {
            if (bird.node.Position.DistanceTo(node.Position) > 1.1) continue;
            GiveTo(bird);
            return;
        }
    }

    void GiveTo(Bird@ bird) {
        switch (Kind) {
        case Treat::Cherries: bird.Damage = max(bird.Damage - 35, 0); break;
        case Treat::Glove: bird.BigGlove = 540; break;
        case Treat::Chili: bird.Chili = 420; break;
        case Treat::Bubble: bird.Bubble = true; break;
        }
        Node@ word = scene.Spawn("prefabs/effects/word.xml", node.Position + Vec2(0, -1));
        word.Get<Label>().Text = Cries[Kind];
        tween.To(word, "Position", word.Position + Vec2(0, -1.5), 0.6, Ease::CubicOut);
        audio.PlayEvent("Pickup");
        node.Destroy();
    }
}

// What a bird who has eaten a chili spits with each punch.
class Fireball : Script {
    private int owner;
    private Vec2 way;

    void Fire(int player, Vec2 aim) {
        owner = player;
        way = aim;
        node.Rotation = aim.Angle();
        audio.PlayEventAt("Fire", node.Position);
    }

    void FixedUpdate(float dt) {
        node.Position += way * 17 * dt;
        foreach (auto bird : match.Birds) {
            if (bird.Player == owner || bird.node.Position.DistanceTo(node.Position) > 0.9) continue;
            if (!bird.Hit((way + Vec2(0, -0.5)).Normalized(), 0.85)) continue;
            node.Destroy();
            return;
        }
    }
}
