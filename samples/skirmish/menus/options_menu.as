// Volume, fullscreen and controls. The engine keeps all three from one run to the next.
class OptionsMenu : Script {
    [Export] array<string> Actions;

    Node@ opener;

    void Ready() {
        Slider@ music = node.Find("Main/Music").Get<Slider>();
        music.Value = settings.Volume("Music");
        music.Changed.Connect(SetMusic);

        Slider@ effects = node.Find("Main/Effects").Get<Slider>();
        effects.Value = settings.Volume("Effects");
        effects.Changed.Connect(SetEffects);

        Toggle@ fullscreen = node.Find("Main/Fullscreen").Get<Toggle>();
        fullscreen.On = settings.Fullscreen;
        fullscreen.Changed.Connect(SetFullscreen);

        ButtonAt(node, "Main/Controls").Pressed.Connect(SwapPages);
        ButtonAt(node, "Main/Back").Pressed.Connect(Close);
        node.Find("Main").Get<Menu>().Cancelled.Connect(Close);

        ButtonAt(node, "Controls/Reset").Pressed.Connect(ResetControls);
        ButtonAt(node, "Controls/Back").Pressed.Connect(LeaveControls);
        node.Find("Controls").Get<Menu>().Cancelled.Connect(LeaveControls);
        foreach (auto action : Actions) {
            Node@ row = scene.Spawn("menus/binding.xml", Vec2::Zero, node.Find("Controls/Rows"));
            row.Get<BindingRow>().Entry = action;
        }
    }

    // Takes the place of another menu, which comes back afterwards.
    void Open(Node@ from) {
        @opener = from;
        opener.Enabled = false;
        node.Enabled = true;
    }

    // Cancel can come in the frame in which Accept has turned the page, here and in LeaveControls.
    void Close() {
        if (!node.Find("Main").Enabled) return;
        node.Enabled = false;
        opener.Enabled = true;
    }

    void LeaveControls() {
        if (node.Find("Controls").Enabled) SwapPages();
    }

    void SwapPages() {
        bool onMain = node.Find("Main").Enabled;
        node.Find("Main").Enabled = !onMain;
        node.Find("Controls").Enabled = onMain;
    }

    void SetMusic(float volume) { settings.SetVolume("Music", volume); }

    void SetEffects(float volume) {
        settings.SetVolume("Effects", volume);
        audio.PlayEvent("MenuMove");
    }

    void SetFullscreen(bool on) { settings.Fullscreen = on; }
    void ResetControls() { input.ResetBindings(); }
}
