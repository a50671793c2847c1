// What is held in one step, by a player or by a bot.
class Intent {
    Vec2 Stick;
    bool Jump;
    bool Punch;
    bool Dash;
}

// A fighter. Times are in fixed steps.
class Bird : Script {
    const int MostFlaps = 2;
    const int SwingSteps = 12;
    const int LeastCharge = 12;
    const int FullCharge = 40;
    const int PressWaits = 7;     // a press that comes a little too soon still counts
    const int IdleSteps = 900;    // after so long a bot plays, until the player is back

    int Player;
    float Damage;
    float Facing = 1;
    Vec2 Aim = Vec2::Right;
    int Flaps = MostFlaps;
    int Swing;   // left of a punch
    int Charge;  // for which Punch has been held since
    int Stun;
    int Freeze;  // both birds stop for a moment as a punch lands, and the others fight on
    int Dodge;
    int BigGlove;
    int Chili;
    bool Bubble;
    bool Cheering;
    Motion2D@ Motion;
    Signal Flapped;

    private Intent held;
    private Intent before;
    private Bot bot;
    private int idle;
    private int punchWaiting;
    private int dashRest;
    private bool dashedInAir;
    private float power;
    private Vec2 afterFreeze;
    private array<Node@> struck;
    private array<Node@> reached;

    void Ready() {
        @Motion = node.Get<Motion2D>();
        Motion.Jumped.Connect(OnJumped);
        Facing = node.Position.X > 0 ? -1 : 1;
        bot.Dice.Seed(random.Int(0, 1000000));
    }

    bool IsBot() { return !input.Player(Player).Joined || idle > IdleSteps; }

    void FixedUpdate(float dt) {
        if (IsOffStage(node.Position) && !Cheering) {
            KnockOut();
            return;
        }
        ReadIntent();
        if (held.Punch && !before.Punch) punchWaiting = PressWaits;
        if (Freeze > 0) {
            if (--Freeze == 0) Thaw();
            return;
        }
        Stun = max(Stun - 1, 0);
        Dodge = max(Dodge - 1, 0);
        BigGlove = max(BigGlove - 1, 0);
        Chili = max(Chili - 1, 0);
        Steer();
        if (Stun == 0) {
            Jump();
            Dash();
            Punch();
        }
        punchWaiting = max(punchWaiting - 1, 0);
    }

    void ReadIntent() {
        before = held;
        InputPlayer@ pad = input.Player(Player);
        // Pressed as well as Held, for a tap that is shorter than a step.
        held.Stick = Vec2(pad.Axis("Move"), pad.Axis("MoveY"));
        held.Jump = pad.Pressed("Jump") || pad.Held("Jump");
        held.Punch = pad.Pressed("Punch") || pad.Held("Punch");
        held.Dash = pad.Pressed("Dash") || pad.Held("Dash");
        idle = held.Stick != Vec2::Zero || held.Jump || held.Punch || held.Dash ? 0 : idle + 1;
        if (!match.Fighting) held = Intent();
        else if (IsBot()) bot.Play(this, held);
    }

    void Steer() {
        float grip = Motion.Grounded ? match.Place.Grip : 1;
        Motion.Acceleration = Stun > 0 ? 0 : 90 * grip;
        Motion.Deceleration = Stun > 0 ? 14 * grip : 70 * grip;
        Motion.MaxFallSpeed = Stun > 0 ? 30 : 19;
        Motion.Move(Stun > 0 ? 0 : held.Stick.X * (Charge >= LeastCharge && Motion.Grounded ? 0.45 : 1));
        if (abs(held.Stick.X) > 0.3 && Swing == 0 && Stun == 0) Facing = Sign(held.Stick.X);
        Motion.IgnoreOneWay = held.Stick.Y > 0.7 && !held.Punch && Swing == 0 && Stun == 0;
        if (!Motion.Grounded) return;
        Flaps = MostFlaps;
        dashedInAir = false;
    }

    void Jump() {
        if (before.Jump && !held.Jump) Motion.JumpReleased();
        if (before.Jump || !held.Jump) return;
        if (Motion.CanJump || Flaps == 0) {
            Motion.Jump();
            return;
        }
        Flaps--;
        Motion.Launch(Vec2(Motion.Velocity.X, -13));
        Flapped.Emit();
    }

    void OnJumped() { audio.PlayEventAt(Flaps == MostFlaps ? "Jump" : "Flap", node.Position); }

    void Dash() {
        dashRest = max(dashRest - 1, 0);
        if (!held.Dash || before.Dash || dashRest > 0 || dashedInAir) return;
        Vec2 way = held.Stick.Length() > 0.3 ? held.Stick.Normalized() : Vec2(Facing, 0);
        Motion.Dash(way * Vec2(17, 11), 0.13);
        dashedInAir = !Motion.Grounded;
        dashRest = 45;
        Dodge = 14;
        Charge = 0;
        audio.PlayEventAt("Dash", node.Position);
    }

    // A press is a jab at once. Holding on winds up a haymaker, which the release throws.
    void Punch() {
        if (Swing > 0) {
            if (--Swing >= SwingSteps / 2) Reach();
        } else if (held.Punch && punchWaiting == 0) {
            if (++Charge == FullCharge) audio.PlayEventAt("Charged", node.Position);
        } else {
            if (Charge >= LeastCharge) Throw(1.2 + 0.6 * min(Charge, FullCharge) / FullCharge);
            else if (punchWaiting > 0) Throw(1);
            Charge = 0;
        }
    }

    void Throw(float strength) {
        bool upright = abs(held.Stick.Y) > 0.5 && abs(held.Stick.Y) >= abs(held.Stick.X);
        Aim = upright && (held.Stick.Y < 0 || !Motion.Grounded) ? Vec2(0, Sign(held.Stick.Y)) : Vec2(Facing, 0);
        power = strength * (BigGlove > 0 ? 1.35 : 1);
        Swing = SwingSteps;
        punchWaiting = 0;
        struck.resize(0);
        if (strength > 1) Motion.Dash(Aim * Vec2(12, 9), 0.09);
        audio.PlayEventAt("Swing", node.Position, strength, 1 / strength);
        if (Chili > 0) match.Spawn("prefabs/fireball.xml", node.Position + Aim).Get<Fireball>().Fire(Player, Aim);
        Reach();
    }

    void Reach() {
        float radius = BigGlove > 0 ? 1.15 : 0.75;
        Vec2 fist = node.Position + Aim * (radius + 0.2);
        physics.OverlapCircle(reached, fist, radius, 2 | 4, node);
        // Sideways punches lift, so that the ground does not brake the flight.
        Vec2 way = Aim.Y == 0 ? Vec2(Aim.X * 0.84, -0.54) : Vec2(Facing * 0.35, Aim.Y * 0.94);
        foreach (auto other : reached) {
            if (!other.Valid || struck.contains(other)) continue;
            struck.insertLast(other);
            if (other.Has<Crate>()) other.Get<Crate>().Knock(Player, Aim, power);
            else if (other.Get<Bird>().Hit(way, power)) Land();
        }
    }

    void Land() {
        Hold(int(3 * power * power), Aim.Y > 0 ? Vec2(0, -11) : Motion.Velocity * 0.3);
        input.Player(Player).Rumble(0.25 * power, 0.08);
    }

    // False if it was dodged. A jab has a strength of 1.
    bool Hit(Vec2 way, float strength) {
        if (Dodge > 0 || Cheering) return false;
        scene.Spawn("prefabs/effects/pow.xml", node.Position - way * 0.4);
        if (Bubble) {
            Bubble = false;
            Dodge = 20;
            audio.PlayEventAt("Pop", node.Position);
            return true;
        }
        Damage += 5 * strength * strength;
        float speed = (8.5 + Damage * 0.085) * strength;
        if (Motion.Grounded) way.Y = -abs(way.Y);
        Hold(int(3 * strength * strength), way * speed);
        Stun = int(speed * 1.4);
        Swing = Charge = 0;
        Flaps = max(Flaps, 1);
        dashedInAir = false;
        if (way.X != 0) Facing = -Sign(way.X);
        Effect("prefabs/effects/feathers.xml", node.Position, BirdColors[Player]);
        audio.PlayEventAt(speed > 17 ? "Smash" : "Hit", node.Position);
        camera.Shake(min(speed * 0.008, 0.3), 0.2);
        input.Player(Player).Rumble(min(speed / 25, 1), 0.2);
        return true;
    }

    void Hold(int steps, Vec2 thenVelocity) {
        // Of two birds that trade blows, each flies by the one that it took.
        if (Stun > 0 && Freeze > 0 && thenVelocity.Length() < afterFreeze.Length()) return;
        Freeze = Clamp(steps, 2, 12);
        afterFreeze = thenVelocity;
        Motion.Stop();
        Motion.GravityScale = 0;
    }

    void Thaw() {
        Motion.GravityScale = 1;
        Motion.AddVelocity(afterFreeze);
    }

    void Bounce(float speed) {
        Motion.AddVelocity(Vec2(0, -speed - Motion.Velocity.Y));
        Flaps = MostFlaps;
    }

    void Celebrate() {
        Cheering = true;
        Stun = Swing = Charge = Freeze = 0;
        Motion.Stop();
        Motion.GravityScale = 0;
    }

    void KnockOut() {
        Vec2 edge(Clamp(node.Position.X, -15, 15), Clamp(node.Position.Y, -8.4, 8.4));
        Effect("prefabs/effects/out.xml", edge, BirdColors[Player]).Rotation = (-edge).Angle();
        scene.Spawn("prefabs/effects/blast.xml", edge);
        audio.PlayEvent("Out");
        camera.Shake(0.45, 0.45);
        input.Player(Player).Rumble(1, 0.5);
        match.Birds.removeAt(match.Birds.findByRef(this));
        node.Destroy();
    }
}
