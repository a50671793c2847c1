// What the tests do in place of a player.

Node@ Player() { return scene.Find("Player"); }
Motion2D@ Motion() { return Player().Get<Motion2D>(); }
float Hp(const string &in path) { return scene.Find(path).Get<Health>().Hp; }
string Shown(const string &in path) { return scene.Find(path).Get<Label>().ShownText; }
Color Tint(const string &in path) { return scene.Find(path).Get<SpriteRenderer>().Tint; }

void Open(const string &in file) {
    test.Load(file);
    test.Step(2);
}

void Hold(const string &in action, float value, int steps) {
    test.Input(action, value);
    test.Step(steps);
    test.Input(action, 0);
}

void Tap(const string &in action) {
    Hold(action, 1, 1);
    test.Step(1);
}

// Stops within half a metre past x.
void WalkTo(float x) {
    float way = Sign(x - Player().Position.X);
    test.Input("Move", way);
    for (int i = 0; (x - Player().Position.X) * way > 0; i++) {
        test.True(i < 60, "stuck at " + Player().Position.X + " on the way to " + x);
        test.Step(abs(x - Player().Position.X) > 1.5 ? 10 : 1);
    }
    test.Input("Move", 0);
    test.Step(6);
}
