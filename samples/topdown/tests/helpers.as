void Tap(const string &in action) {
    test.Input(action, 1);
    test.Step();
    test.Input(action, 0);
    test.Step();
}

void Enter(const string &in room) {
    test.Load("scenes/" + room + ".xml");
    test.Step(2);
}

void EnterEmpty(const string &in room) {
    Enter(room);
    array<Node@>@ enemies = scene.FindInGroup("enemies");
    for (uint i = 0; i < enemies.length(); i++) enemies[i].Destroy();
}

void PutHero(Vec2 place) { TheHero().Get<Motion2D>().Teleport(place); }

void Walk(const string &in axis, float value, int steps) {
    test.Input(axis, value);
    test.Step(steps);
    test.Input(axis, 0);
}

// Stands just below a thing of the map, and uses it.
void Use(const string &in name) {
    PutHero(scene.Find("Level/" + name).WorldPosition + Vec2(0, 1));
    test.Step();
    Tap("Use");
}

void FinishTalking() {
    for (int i = 0; i < 20 && time.Paused; i++) Tap("Use");
    test.False(time.Paused, "the dialogue closed");
}

float HpOf(Node@ who) { return who.Get<Health>().Hp; }
string StateOf(Node@ who) { return who.Get<StateMachine>().Current; }
string Shown(const string &in path) { return scene.Find(path).Get<Label>().ShownText; }

void StepUntil(Node@ who, const string &in state, int limit = 400) {
    for (int i = 0; i < limit && StateOf(who) != state; i++) test.Step();
    test.Equal(StateOf(who), state);
}
