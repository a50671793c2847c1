// Levels built in code. A floor's top is y = 0, and a character is 0.8 by 1.6.

const float kStanding = -0.81;

void Begin(const string &in file = "scenes/empty.xml") {
    test.Load(file);
    notes = "";
}

// Requires exactly these notes since the last call.
void Heard(const string &in expected) {
    test.Equal(notes, expected);
    notes = "";
}

int Count(const string &in word) {
    int count = 0;
    for (int at = notes.findFirst(word); at >= 0; at = notes.findFirst(word, at + 1)) count++;
    return count;
}

Node@ Make(const string &in name, float x = 0, float y = 0, Node@ parent = null) {
    Node@ made = scene.CreateNode(name, parent);
    made.Position = Vec2(x, y);
    return made;
}

Node@ Box(float x, float y, float width, float height) {
    Node@ box = Make("Box", x, y);
    box.Add<Collider2D>().Size = Vec2(width, height);
    return box;
}

Node@ Ground() { return Box(0, 0.5, 200, 1); }

RigidBody2D@ Platform(float x, float y, float width, float height, Vec2 velocity) {
    RigidBody2D@ body = Box(x, y, width, height).Add<RigidBody2D>();
    body.Type = BodyType::Kinematic;
    body.Velocity = velocity;
    return body;
}

// Its upper face passes through the point, rising to the right for a negative angle.
Node@ Ramp(float x, float y, float degrees) {
    Node@ ramp = Box(x, y, 40, 1);
    ramp.Rotation = degrees;
    ramp.Get<Collider2D>().Offset = Vec2(0, 0.5);
    return ramp;
}

Motion2D@ Hero(float x = 0, float y = kStanding, ColliderShape shape = ColliderShape::Box) {
    Node@ hero = scene.Spawn("prefabs/hero.xml", Vec2(x, y));
    hero.Get<Collider2D>().Shape = shape;
    if (shape == ColliderShape::Circle) hero.Get<Collider2D>().Size = Vec2(1.6, 1.6);
    return hero.Get<Motion2D>();
}

void Settle() {
    test.Step(3);
    notes = "";
}

Motion2D@ Standing() {
    Begin();
    Ground();
    Motion2D@ hero = Hero();
    Settle();
    return hero;
}

Vec2 At(Motion2D@ hero) { return hero.node.Position; }

// How far above its present height it gets in these steps.
float Rise(Motion2D@ hero, int steps) {
    float start = At(hero).Y;
    float top = start;
    for (int i = 0; i < steps; i++) {
        test.Step(1);
        top = min(top, At(hero).Y);
    }
    return start - top;
}

Health@ Target(float x = 0, float y = 0) { return scene.Spawn("prefabs/target.xml", Vec2(x, y)).Get<Health>(); }
Hitbox2D@ Blade(float x = 0, float y = 0, Node@ parent = null) { return Make("Blade", x, y, parent).Add<Hitbox2D>(); }
