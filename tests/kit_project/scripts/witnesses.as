// What has happened, as words in order.
string notes;

void Note(const string &in what) { notes += (notes == "" ? "" : " ") + what; }
string NameOf(Node@ other) { return other is null ? "null" : other.Valid ? other.Name : "gone"; }

// Notes every signal of the components that its node has at Ready, and its triggers.
class Witness : Script {
    float LandingSpeed;
    Vec2 Wall;

    void Ready() {
        if (node.Get<Motion2D>() !is null) Hear(node.Get<Motion2D>());
        if (node.Get<Health>() !is null) Hear(node.Get<Health>());
        if (node.Get<Respawn>() !is null) node.Get<Respawn>().Respawned.Connect(OnRespawned);
        if (node.Get<Hitbox2D>() !is null) node.Get<Hitbox2D>().Hit.Connect(OnHit);
        if (node.Get<Checkpoint2D>() !is null) node.Get<Checkpoint2D>().Reached.Connect(OnReached);
        if (node.Get<Pickup2D>() !is null) node.Get<Pickup2D>().Collected.Connect(OnCollected);
        if (node.Get<ContactProbe2D>() is null) return;
        node.Get<ContactProbe2D>().Touched.Connect(OnTouched);
        node.Get<ContactProbe2D>().Parted.Connect(OnParted);
    }

    void Hear(Motion2D@ motion) {
        motion.Landed.Connect(OnLanded);
        motion.LeftGround.Connect(OnLeftGround);
        motion.Jumped.Connect(OnJumped);
        motion.HitWall.Connect(OnHitWall);
        motion.HitCeiling.Connect(OnHitCeiling);
        motion.Climbed.Connect(OnClimbed);
        motion.DashEnded.Connect(OnDashEnded);
        motion.Crushed.Connect(OnCrushed);
    }

    void Hear(Health@ health) {
        health.Damaged.Connect(OnDamaged);
        health.Healed.Connect(OnHealed);
        health.Died.Connect(OnDied);
        health.Revived.Connect(OnRevived);
    }

    void OnLanded(float speed) {
        LandingSpeed = speed;
        Note("Landed");
    }

    void OnHitWall(Vec2 normal) {
        Wall = normal;
        Note("HitWall");
    }

    void OnLeftGround() { Note("LeftGround"); }
    void OnJumped() { Note("Jumped"); }
    void OnHitCeiling() { Note("HitCeiling"); }
    void OnClimbed() { Note("Climbed"); }
    void OnDashEnded() { Note("DashEnded"); }
    void OnCrushed(Node@ by) { Note("Crushed:" + NameOf(by)); }
    void OnDamaged(float amount, Node@ source) { Note("Damaged:" + amount + ":" + NameOf(source)); }
    void OnHealed(float amount) { Note("Healed:" + amount); }
    void OnDied(Node@ source) { Note("Died:" + NameOf(source)); }
    void OnRevived() { Note("Revived"); }
    void OnRespawned() { Note("Respawned"); }
    void OnHit(Node@ target, float damage) { Note("Hit:" + NameOf(target) + ":" + damage); }
    void OnReached(Node@ by) { Note("Reached:" + NameOf(by)); }
    void OnCollected(Node@ by) { Note("Collected:" + NameOf(by)); }
    void OnTouched(Side side) { Note(side == Side::Down ? "Touched:Down" : "Touched"); }
    void OnParted(Side side) { Note(side == Side::Down ? "Parted:Down" : "Parted"); }
    void OnTriggerEnter(Node@ other) { Note(node.Name + ":Enter"); }
    void OnTriggerExit(Node@ other) { Note(node.Name + ":Exit"); }
}

// Notes each callback of a frame.
class Phases : Script {
    bool Loud;
    string GoInFixed;
    string GoInEnterRun;

    void Ready() {
        Note("Ready");
        node.Get<StateMachine>().Changed.Connect(OnChanged);
    }

    void FixedUpdate(float dt) {
        if (GoInFixed != "") {
            node.Get<StateMachine>().Go(GoInFixed);
            Note("Asked");
        }
        GoInFixed = "";
        if (Loud) Note("Fixed");
    }

    void Update(float dt) { if (Loud) Note("Update"); }
    void FixedIdle(float dt) { if (Loud) Note("FixedIdle"); }
    void UpdateIdle(float dt) { if (Loud) Note("UpdateIdle"); }
    void EnterIdle() { Note("EnterIdle"); }
    void ExitIdle() { Note("ExitIdle"); }
    void ExitRun() { Note("ExitRun"); }
    void OnChanged(int from, int to) { Note("Changed:" + from + to); }

    void EnterRun() {
        if (GoInEnterRun != "") node.Get<StateMachine>().Go(GoInEnterRun);
        Note("EnterRun");
    }
}

class SecondListener : Script {
    void EnterAir() { Note("EnterAir"); }
}
