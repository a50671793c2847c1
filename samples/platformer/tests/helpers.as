Node@ Fox() { return scene.Find("Player"); }
string FoxState() { return Fox().Get<StateMachine>().Current; }
float FoxHearts() { return Fox().Get<Health>().Hp; }
float FeetY() { return Fox().Position.Y + 0.61; }
bool InLevel(const string &in name) { return scene.Find("Level/" + name) !is null; }

void PutFeetAt(float x, float y) { Fox().Get<Motion2D>().Teleport(Vec2(x, y - 0.61)); }

// Coordinates are columns and rows of the level's map.
void StartAt(int level, float x, float y) {
    test.Load("scenes/level" + level + ".xml");
    test.Step();
    PutFeetAt(x, y);
    test.Step(2);
}

void Hold(const string &in action, float value, int steps) {
    test.Input(action, value);
    test.Step(steps);
    test.Input(action, 0);
}

void Tap(const string &in action) {
    Hold(action, 1, 1);
    test.Step();
}

void StepUntil(const string &in state) {
    for (int i = 0; i < 120 && FoxState() != state; i++) test.Step();
    test.Equal(FoxState(), state);
}

// The highest that the feet get in this many steps.
float PeakOver(int steps) {
    float peak = FeetY();
    for (int i = 0; i < steps; i++) {
        test.Step();
        peak = min(peak, FeetY());
    }
    return peak;
}
