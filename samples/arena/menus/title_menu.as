// The title's menu, which also sets the rules of a match.
class TitleMenu : Script {
    const array<string> Skills = {"chicks", "scrappy", "hawks"};

    void Ready() {
        audio.PlayMusic("music/perch.ogg");
        // Anyone can work this menu, and nobody is a player yet.
        input.Joining = false;
        for (int i = 0; i < input.Players; i++) input.Player(i).Leave();
        ButtonAt(node, "Main/Play").Pressed.Connect(function() { scene.Load("scenes/couch.xml", true); });
        ButtonAt(node, "Main/Birds").Pressed.Connect(function() { birdCount = (birdCount - 1) % 3 + 2; });
        ButtonAt(node, "Main/Skill").Pressed.Connect(function() { botSkill = (botSkill + 1) % 3; });
        ButtonAt(node, "Main/Wins").Pressed.Connect(function() { winsNeeded = winsNeeded % 5 + 1; });
        ButtonAt(node, "Main/Online").Pressed.Connect(function() { scene.Load("scenes/lobby.xml", true); });
        ButtonAt(node, "Main/Options").Pressed.Connect(ShowOptions);
        ButtonAt(node, "Main/Quit").Pressed.Connect(function() { game.Quit(); });
    }

    void Update(float dt) {
        ButtonAt(node, "Main/Birds").Text = "Birds: " + birdCount;
        ButtonAt(node, "Main/Skill").Text = "Bots: " + Skills[botSkill];
        ButtonAt(node, "Main/Wins").Text = "First to " + winsNeeded;
    }

    void ShowOptions() { node.Find("Options").Get<OptionsMenu>().Open(node.Find("Main")); }
}
