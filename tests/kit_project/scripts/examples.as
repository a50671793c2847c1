// Sleeps until its target is near, then fires; whoever hurts it becomes the target.
class Turret : Script {
    [Export] Node@ Target;
    [Export] float Range = 7;
    [Output] int ShotsFired;

    void Ready() {
        Every(0.75, Shoot);
        node.Get<Health>().Damaged.Connect(Retaliate);
    }

    void Retaliate(float amount, Node@ source) {
        if (source !is null) @Target = source;
    }

    void FixedAsleep(float dt) {
        bool near = node.Position.DistanceTo(Target.Position) < Range;
        if (near) node.Get<StateMachine>().Go("Alert");
    }

    void EnterAlert() { node.Get<Animator>().SetTrigger("Unfold"); }

    void Shoot() {
        if (node.Get<StateMachine>().Is("Alert")) {
            scene.Spawn("prefabs/shell.xml", node.WorldPosition);
            ShotsFired++;
        }
    }
}

class Player : Script {
    [Export] Node@ Sword;

    void Ready() { Note("Player"); }

    void FixedUpdate(float dt) {
        Motion2D@ motion = node.Get<Motion2D>();
        motion.Move(input.Axis("Move"));
        if (input.Pressed("Jump")) motion.Jump();
        if (input.Released("Jump")) motion.JumpReleased();
    }
}

class Keeper : Script {
    int Readies;
    string NotesBefore = "?";

    void Ready() {
        Readies++;
        NotesBefore = notes;
    }
}

class Shell : Script {
    [Export] int Charge = 1;
    int ChargeAtReady;
    int Ticks;

    void Ready() {
        ChargeAtReady += Charge;
        Every(0.1, Tick);
        node.Get<Hitbox2D>().Hit.Connect(OnHit);
    }

    void Tick() { Note("Tick" + ++Ticks); }
    void EnterArmed() { Note("Armed"); }

    void OnHit(Node@ target, float damage) {
        Note("Hit");
        node.Get<Hitbox2D>().Damage = 50;
        node.Get<StateMachine>().Go("Spent");
    }
}

enum Temper { Calm, Angry }

interface Noisy { string Noise(); }

class Creature : Script {}

class Tuned : Creature, Noisy {
    [Export] float Speed = 1;
    [Export] Temper Mood = Calm;
    [Export] Color Tint;
    [Export] array<Vec2> Route;
    Signal<int> Changed;

    string Noise() { return "grr"; }
}

// Takes the short name of a kit component.
class Joint2D : Script {
    int Own = 7;
}
