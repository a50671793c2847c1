// The screen on which players join. The match begins when all who have joined are ready.
class Couch : Script {
    float readyFor;
    bool wasEmpty; // so that the press with which the last player leaves does not also go back

    void Ready() { input.Joining = true; }

    void Update(float dt) {
        int joined = 0;
        int ready = 0;
        foreach (auto child : node.Children) {
            Seat@ seat = child.Get<Seat>();
            if (input.Player(seat.Player).Joined) joined++;
            if (seat.IsReady()) ready++;
        }
        readyFor = joined > 0 && ready == joined && input.Joining ? readyFor + dt : 0;
        if (readyFor > 0.7) scene.Load("scenes/match.xml", true);
        if (joined == 0 && wasEmpty && input.Pressed("MenuCancel")) scene.Load("scenes/title.xml", true);
        wasEmpty = joined == 0;
    }
}

// One player's card, with a menu that only they can work.
class Seat : Script {
    [Export] int Player;

    Menu@ menu;
    Toggle@ ready;

    void Ready() {
        @menu = node.Find("Menu").Get<Menu>();
        @ready = node.Find("Menu/Ready").Get<Toggle>();
        menu.Player = Player;
        menu.Cancelled.Connect(Leave);
        ready.Changed.Connect(function() { audio.PlayEvent("Charged"); });
        ButtonAt(node, "Menu/Leave").Pressed.Connect(Leave);
        ButtonAt(node, "Menu/Controls").Pressed.Connect(ShowControls);
        node.Find("Face").Get<Image>().Texture = BirdSheets[Player];
        node.Find("Name").Get<Label>().Text = BirdNames[Player];
        node.Find("Name").Get<Label>().Color = BirdColors[Player];
    }

    bool IsReady() { return input.Player(Player).Joined && ready.On; }
    void Leave() { input.Player(Player).Leave(); }
    void ShowControls() { scene.Find("Controls").Get<ControlsMenu>().Open(menu); }

    void Update(float dt) {
        InputPlayer@ player = input.Player(Player);
        if (player.Joined && !menu.node.Enabled) {
            ready.On = false;
            @menu.Focus = ready.node;
            audio.PlayEvent("Pickup");
            player.Rumble(0.5);
        }
        menu.node.Enabled = player.Joined;
        Image@ face = node.Find("Face").Get<Image>();
        face.Tint = player.Joined ? Color::White : Color("#444260");
        face.Frame = IsReady() ? Pose::Cheer : player.Joined ? time.Frame / 20 % 2 : Pose::Blink;
        node.Find("Hint").Get<Label>().Text = Hint(player);
    }

    string Hint(InputPlayer@ player) {
        if (player.Joined) return player.Prompt("Jump") + "  " + player.Prompt("Punch") + "  " + player.Prompt("Dash");
        string key = player.Keys("Jump") == "" ? "" : player.Prompt("Jump") + " or ";
        return "Press " + key + "a\npad's button" + (Player < birdCount ? "\n\nor a bot plays" : "");
    }
}
