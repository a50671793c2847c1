void Play(float seconds) { test.Step(int(round(seconds * 60))); }

void Tap(const string &in action) {
    test.Input(action, 1);
    test.Step();
    test.Input(action, 0);
    test.Step();
}

Vec2 At(const string &in path) { return scene.Find(path).WorldPosition; }
Health@ HealthOf(const string &in path) { return scene.Find(path).Get<Health>(); }
Motion2D@ MotionOf(const string &in path) { return scene.Find(path).Get<Motion2D>(); }
SpriteRenderer@ SpriteOf(const string &in path) { return scene.Find(path).Get<SpriteRenderer>(); }

// Writes down the signals that it is connected to.
class Listener : Script {
    string Heard;

    void OnSignal() { Heard += "! "; }
    void OnNumber(int number) { Heard += number + " "; }
    void OnNode(Node@ other) { Heard += (other is null ? "null" : other.Name) + " "; }
}

Listener@ Listen() { return scene.CreateNode().Add<Listener>(); }
