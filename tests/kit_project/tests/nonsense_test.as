funcdef void Mistake(Node@ node);

class Blunderer : Script {
    Mistake@ Make;

    void Ready() {
        Make(node);
        Note("Accepted");
    }
}

// The mistake must stop its script with an error that has this text, while the rest plays on.
void Refused(const string &in text, Mistake@ mistake) {
    Motion2D@ hero = Standing();
    test.ExpectError(text);
    @scene.Spawn("prefabs/crate.xml", Vec2(9, -3)).Add<Blunderer>().Make = mistake;
    hero.Move(1);
    test.Step(3);
    test.True(Count("Accepted") == 0 && At(hero).X > 0, text);
}

float NotANumber() { return sqrt(-1); }

Node@ DeadNode() {
    Node@ dead = Make("Dead");
    dead.Despawn();
    return dead;
}

[Test] void NumbersThatAreNotFiniteNameTheirField() {
    Refused("Position", function(node) { node.Position = Vec2(NotANumber(), 0); });
    Refused("Rotation", function(node) { node.Rotation = pow(10, 100); });
    Refused("RigidBody2D.Velocity", function(node) { node.Get<RigidBody2D>().Velocity = Vec2(0, NotANumber()); });
    Refused("impulse", function(node) { node.Get<RigidBody2D>().ApplyImpulse(Vec2(NotANumber(), 0)); });
    Refused("Health.Hp", function(node) { node.Add<Health>().Hp = NotANumber(); });
    Refused("amount", function(node) { node.Add<Health>().Damage(NotANumber(), null); });
    Refused("position", function(node) { scene.Spawn("prefabs/crate.xml", Vec2(NotANumber(), 0)); });
}

[Test] void NumbersOutOfRangeNameTheirField() {
    Refused("Collider2D.Size", function(node) { node.Get<Collider2D>().Size = Vec2(-1, 1); });
    Refused("Collider2D.Density", function(node) { node.Get<Collider2D>().Density = -1; });
    Refused("Hitbox2D.Size", function(node) { node.Add<Hitbox2D>().Size = Vec2(1, -1); });
    Refused("Health.Max", function(node) { node.Add<Health>().Max = 0; });
    Refused("Lifetime.Seconds", function(node) { node.Add<Lifetime>().Seconds = -1; });
    Refused("RayCount", function(node) { node.Add<ContactProbe2D>().RayCount = 0; });
    Refused("UpDirection", function(node) { Hero(20).UpDirection = Vec2(); });
    Refused("Scale", function(node) { time.Scale = -1; });
}

[Test] void DeadNodesNameTheirField() {
    Refused("destroyed", function(node) { DeadNode().Position = Vec2(); });
    Refused("Hurtbox2D.Health", function(node) { @Target().node.Get<Hurtbox2D>().Health = DeadNode(); });
    Refused("SpawnPoint", function(node) { @node.Add<Checkpoint2D>().SpawnPoint = DeadNode(); });
    Refused("Parent", function(node) { @node.Parent = DeadNode(); });
}

[Test] void ACharactersBodyStaysKinematic() {
    Refused("kinematic", function(node) { Hero(20).node.Get<RigidBody2D>().Type = BodyType::Dynamic; });
}
