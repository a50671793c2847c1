// A bird on the title or the ending, who only bobs about.
class Perched : Script {
    [Export] bool Cheers;

    void Update(float dt) {
        float beat = time.Now * 1.93 + node.Position.X * 0.3 + 10;
        SpriteRenderer@ sprite = node.Get<SpriteRenderer>();
        bool up = fraction(beat) < 0.5;
        sprite.Frame = !up ? Pose::Bob : Cheers ? Pose::Cheer : Pose::Stand;
        if (Cheers) sprite.Offset.Y = up ? -0.3 * sin(fraction(beat) * 2 * PI) : 0;
    }
}

class Ending : Script {
    void Ready() {
        if (input.Player(champion).Joined) print("You win!");
        audio.PlayEvent("Win");
        audio.PlayMusic("music/perch.ogg", 3);
        scene.Find("Champion").Get<SpriteRenderer>().Texture = BirdSheets[champion];
        Label@ banner = scene.Find("Banner").Get<Label>();
        banner.Text = BirdNames[champion] + " rules the roost!";
        banner.Color = BirdColors[champion];
        ButtonAt(node, "Main/Again").Pressed.Connect(function() { scene.Load("scenes/match.xml", true); });
        ButtonAt(node, "Main/Title").Pressed.Connect(function() { scene.Load("scenes/title.xml", true); });
        // Not at once, since everyone is still pressing Jump.
        After(1.5, function(Node@ menu) { menu.Enabled = true; }, node.Find("Main"));
    }
}
