// One line of the controls page. Press it, and then the new key or gamepad button.
class BindingRow : Script {
    [Export] string Entry; // such as "Jump=Jump" or "Left=-Move"

    string action;
    int side = 1;
    bool listening;

    void Ready() {
        array<string>@ parts = Entry.split("=");
        node.Find("Caption").Get<Label>().BindText(parts[0]);
        action = parts[1];
        if (action.startsWith("-")) {
            action = action.substr(1);
            side = -1;
        }
        node.Get<Button>().Pressed.Connect(Listen);
    }

    void Update(float dt) {
        if (listening) TakePress();
        node.Find("Keys").Get<Label>().Text = listening ? tr("Press a key or a button") : KeyLabels();
        node.Find("Pad").Get<Label>().Text = listening ? "" : ButtonLabels();
    }

    // A binding names a key by its place. The player knows it by what is printed on it.
    string KeyLabels() {
        array<string>@ keys = input.Keys(action, side).split(" ");
        for (uint i = 0; i < keys.length(); i++) keys[i] = input.KeyLabel(keys[i]);
        return join(keys, ", ");
    }

    string ButtonLabels() {
        array<string>@ buttons = input.GamepadButtons(action, side).split(" ");
        for (uint i = 0; i < buttons.length(); i++) buttons[i] = input.GamepadLabel(buttons[i]);
        return join(buttons, ", ");
    }

    void TakePress() {
        if (input.LastKey == "" && input.LastGamepadButton == "") return;
        bool cancelled = input.LastKey == "Escape" || input.LastGamepadButton == "Start" || input.LastDevice == "Touch";
        if (!cancelled && input.LastKey != "") input.BindKeys(action, input.LastKey, side);
        else if (!cancelled) input.BindGamepadButtons(action, input.LastGamepadButton, side);
        SetListening(false);
    }

    void Listen() { SetListening(true); }

    void SetListening(bool on) {
        listening = on;
        node.Find("../..").Get<Menu>().Active = !on;
        audio.PlayEvent("MenuAccept");
    }
}
