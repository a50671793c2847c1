// One player's own keys or buttons. The menu belongs to whoever has opened it.
class ControlsMenu : Script {
    Menu@ opener;

    void Ready() {
        ButtonAt(node, "Reset").Pressed.Connect(Reset);
        ButtonAt(node, "Back").Pressed.Connect(Close);
        node.Get<Menu>().Cancelled.Connect(Close);
    }

    void Open(Menu@ from) {
        if (node.Enabled) return;
        @opener = from;
        opener.Active = false;
        input.Joining = false; // or a new key could join another player
        node.Get<Menu>().Player = from.Player;
        node.Find("Heading").Get<Label>().Text = BirdNames[from.Player] + "'s controls";
        node.Enabled = true;
    }

    void Close() {
        if (!node.Get<Menu>().Active) return;
        node.Enabled = false;
        opener.Active = true;
        input.Joining = true;
    }

    void Reset() { input.Player(opener.Player).ResetBindings(); }
}

// One line of that menu. Press it, and then the new key or button.
class BindingRow : Script {
    [Export] string Action;
    [Export] int Side = 1;

    bool listening;

    void Ready() {
        node.Find("Caption").Get<Label>().Text = node.Name;
        node.Get<Button>().Pressed.Connect(SetListening, true);
    }

    void Update(float dt) {
        InputPlayer@ player = input.Player(max(node.Parent.Get<Menu>().Player, 0));
        if (listening) TakePress(player);
        node.Find("Bound").Get<Label>().Text = listening ? "Press it now" : player.Prompt(Action, Side);
    }

    void TakePress(InputPlayer@ player) {
        bool onPad = player.LastDevice == "Gamepad";
        string pressed = onPad ? player.LastGamepadButton : input.LastKey;
        if (pressed == "" && input.LastKey != "Escape") return;
        bool cancelled = input.LastKey == "Escape" || pressed == "Start" || player.LastDevice == "Touch";
        if (!cancelled && onPad) player.BindGamepadButtons(Action, pressed, Side);
        else if (!cancelled) player.BindKeys(Action, pressed, Side);
        SetListening(false);
    }

    void SetListening(bool on) {
        listening = on;
        node.Parent.Get<Menu>().Active = !on;
    }
}
