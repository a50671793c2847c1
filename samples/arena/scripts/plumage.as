// How a Bird looks. Nothing here changes the fight.
class Plumage : Script {
    private Bird@ bird;
    private SpriteRenderer@ body;
    private SpriteRenderer@ glove;
    private SpriteRenderer@ bubble;
    private Label@ tag;
    private Particles2D@ dust;
    private float squash;

    void Ready() {
        @bird = node.Get<Bird>();
        @body = node.Find("Body").Get<SpriteRenderer>();
        @glove = node.Find("Glove").Get<SpriteRenderer>();
        @bubble = node.Find("Bubble").Get<SpriteRenderer>();
        @tag = node.Find("Tag").Get<Label>();
        @dust = node.Get<Particles2D>();
        body.Texture = BirdSheets[bird.Player];
        glove.Texture = BirdSheets[bird.Player];
        tag.Text = "P" + (bird.Player + 1);
        bird.Flapped.Connect(Puff, 2);
        node.Get<Motion2D>().Jumped.Connect(Stretch);
        node.Get<Motion2D>().Landed.Connect(Squash);
    }

    void Puff(int count) { dust.Emit(count); }
    void Stretch() { squash = -0.25; }

    void Squash(float speed) {
        squash = min(speed * 0.02, 0.35);
        if (speed > 12) Puff(2);
    }

    void FixedUpdate(float dt) {
        squash = MoveToward(squash, 0, 2 * dt);
        body.node.Scale = Vec2(1 + squash, 1 - squash);
        body.Frame = ChoosePose();
        body.FlipX = bird.Facing < 0;
        body.Tint.A = bird.Dodge > 0 ? 0.55 : 1;
        bool blinks = time.Step / 3 % 2 == 0;
        bool reeling = bird.Freeze > 0 && bird.Stun > 0;
        body.Flash = reeling ? 1 : blinks && (bird.Charge >= Bird::FullCharge || bird.Chili > 0) ? 0.4 : 0;
        body.FlashColor = bird.Chili > 0 && !reeling ? Color::Orange : Color::White;
        body.Offset.X = reeling ? (time.Step % 2 - 0.5) * 0.25 : 0;
        bubble.Visible = bird.Bubble;
        tag.Visible = !bird.IsBot();
        if (bird.Motion.Velocity.Length() > 12 && (bird.Stun > 0 || bird.Dodge > 0) && time.Step % 2 == 0) Puff(1);
        PlaceGlove();
        PointFromTheEdge();
    }

    int ChoosePose() {
        if (bird.Cheering) return time.Step / 10 % 2 == 0 ? Pose::Cheer : Pose::Rise;
        if (bird.Stun > 0) return Pose::Hurt;
        if (bird.Swing > 0) return Pose::Strike;
        if (bird.Charge > 4) return Pose::WindUp;
        if (!bird.Motion.Grounded) return bird.Motion.Velocity.Y < -3 ? Pose::Rise : Pose::Fall;
        if (abs(bird.Motion.Velocity.X) > 1) return Pose::Run + time.Step / 4 % 4;
        int beat = (time.Step + bird.Player * 37) % 160;
        return beat < 7 ? Pose::Blink : beat / 20 % 2;
    }

    void PlaceGlove() {
        Vec2 place(bird.Facing * 0.65, 0.25 + 0.06 * sin(time.Now * 9));
        float angle = bird.Facing > 0 ? 0 : 180;
        if (bird.Swing > 2) {
            place = bird.Aim * (bird.BigGlove > 0 ? 1.9 : 1.4) * min(bird.Swing / 7.0, 1);
            angle = bird.Aim.Angle();
        } else if (bird.Charge > 4) {
            float spin = bird.Charge * (0.2 + 0.01 * min(bird.Charge, Bird::FullCharge));
            place = Vec2(bird.Facing * (0.4 * cos(spin) - 0.6), 0.4 * sin(spin) - 0.1);
        } else if (bird.Cheering) {
            place = Vec2(bird.Facing * 0.7, -1);
            angle = -90;
        }
        glove.node.Position = Lerp(glove.node.Position, place, 0.7);
        glove.node.Rotation = angle;
        glove.FlipY = bird.Facing < 0;
        glove.Frame = bird.BigGlove > 0 ? Pose::BigGlove : Pose::SmallGlove;
    }

    void PointFromTheEdge() {
        Vec2 place = node.Position;
        if (abs(place.X) < 15.3 && place.Y > -8.8) return;
        Vec2 edge(Clamp(place.X, -14.4, 14.4), Clamp(place.Y, -7.8, 7.8));
        draw.Sprite("art/props.png", edge, Vec2::Zero, (place - edge).Angle(), BirdColors[bird.Player], 8, Vec2(20, 20));
    }
}

// A bird's damage and wins, at the foot of the screen.
class Card : Script {
    Bird@ Shown;

    private int player;
    private int damage = -2;
    private int wins = -1;
    private Label@ label;

    void Ready() {
        player = Shown.Player;
        @label = node.Find("Damage").Get<Label>();
        node.Find("Face").Get<Image>().Texture = BirdSheets[player];
        for (int i = 0; i < winsNeeded; i++) scene.Spawn("prefabs/star.xml", Vec2::Zero, node.Find("Stars"));
        FixedUpdate(0);
    }

    void FixedUpdate(float dt) {
        if (wins != match.Wins[player]) {
            wins = match.Wins[player];
            foreach (auto star, auto i : node.Find("Stars").Children) star.Get<Image>().Frame = int(i) < wins ? 1 : 0;
        }
        int now = Shown.Valid ? int(Shown.Damage) : -1;
        label.Offset.Y = now > damage + 2 && damage >= 0 ? -5 : MoveToward(label.Offset.Y, 0, 1);
        if (now == damage) return;
        damage = now;
        label.Text = now < 0 ? "Out" : now + "%";
        label.Color = now < 0 ? Color("#6d708c") : Color(1, Clamp(1.2 - now / 130.0, 0.25, 1), Clamp(1 - now / 60.0, 0.25, 1));
        if (now >= 0) return;
        node.Find("Face").Get<Image>().Frame = Pose::Hurt;
        node.Find("Face").Get<Image>().Tint = Color("#6d708c");
    }
}
