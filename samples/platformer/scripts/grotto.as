// Leads to another scene when the fox stands before it and the player pushes up.
class Door : Script {
    [Export] string To;

    private bool pushed = true; // so that the push which led here does not lead straight back

    void FixedUpdate(float dt) {
        Vec2 gap = scene.Find("Player").Position - node.Position;
        bool close = abs(gap.X) < 1 && abs(gap.Y) < 1.5;
        Node@ hint = node.Find("Hint");
        if (close && !hint.Enabled) hint.Get<Label>().Text = format("[{}]", input.Prompt("Climb", -1));
        hint.Enabled = close;
        bool pushing = input.Axis("Climb") < -0.5;
        if (close && pushing && !pushed) LoadWithTransition(To, TransitionStyle::Iris);
        pushed = pushing;
    }
}

// The grotto's coins count towards the total only for a player who has found it.
class Grotto : Script {
    [Save] bool found;

    void Ready() {
        if (!found) coinsOffered += scene.FindInGroup("coins").length();
        found = true;
    }
}
