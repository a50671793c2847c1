[Save] int coins;

// Notes each callback, and runs the forms that need a script.
class Witness : Script {
    [Export] float Speed = 1;
    [Export] Node@ Friend;
    [Export] array<Vec2> Stops;
    [Export] string Action;
    [Export] string Steering;
    [Output] string Log;
    [Save] int frames;
    Signal<string> Noted;
    Signal Rang;

    void Note(const string &in what) {
        Log += what + " ";
        Noted.Emit(what);
    }
    bool Saw(const string &in what) { return Log.findFirst(what + " ") >= 0; }

    void Ready() { Note("Ready"); }
    void FixedUpdate(float dt) { if (frames == 0) Note("FixedUpdate"); }
    void Update(float dt) { frames++; }
    void OnEnable() { Note("OnEnable"); }
    void OnDisable() { Note("OnDisable"); }
    void OnReload() { Note("OnReload"); }
    void OnDestroy() { coins++; }
    void OnCollisionEnter(Node@ other) { Note("OnCollisionEnter"); }
    void OnCollisionExit(Node@ other) { Note("OnCollisionExit"); }
    void OnTriggerEnter(Node@ other) { Note("OnTriggerEnter"); }
    void OnTriggerExit(Node@ other) { Note("OnTriggerExit"); }

    void Heard() { Note("Heard"); }
    void Ring() { Rang.Emit(); }
    Task StartTimers() {
        After(0.2, Ring);
        Start(Story, 2);
        return Every(0.1, Heard);
    }
    void Story(int steps) {
        Wait(0.05);
        WaitSteps(steps);
        WaitFrame();
        WaitFor(Rang);
        WaitFor(After(0.05, Heard));
        Note("Story");
    }
}
