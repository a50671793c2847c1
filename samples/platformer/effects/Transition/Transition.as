enum TransitionStyle { Fade, Iris, Wipe, Diamonds }

// Covers the screen, changes scene as scene.Load does, and uncovers it.
void LoadWithTransition(const string &in file, TransitionStyle style = TransitionStyle::Fade, bool fresh = false) {
    scene.Find("/Transition").Get<Transition>().Begin(file, style, fresh);
}

class Transition : Script {
    [Export] float Seconds = 0.35; // for each half
    [Export] Color Shade = Color(0, 0, 0, 1);

    private string next;
    private bool afresh;
    private float covered;

    // Does nothing while another scene is waiting.
    void Begin(const string &in file, TransitionStyle style, bool fresh) {
        if (next != "") return;
        next = file;
        afresh = fresh;
        node.Find("Cover").SetUniform("Style", float(int(style)));
        node.Find("Cover").SetUniform("Shade", Shade);
    }

    void Update(float dt) {
        if (next == "" && covered == 0) return;
        // Loading makes one frame long, which must not use up the second half.
        float change = min(dt, 1 / 30.0f) / max(Seconds, 0.001f);
        covered = Clamp(next == "" ? covered - change : covered + change, 0.0f, 1.0f);
        node.Find("Cover").SetUniform("Covered", covered);
        node.Find("Cover").Enabled = covered > 0;
        if (covered < 1 || next == "") return;
        string file = next;
        next = "";
        scene.Load(file, afresh);
    }
}
