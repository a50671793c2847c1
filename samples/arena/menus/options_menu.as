// Volume, rumble and fullscreen. The engine keeps them from one run to the next.
class OptionsMenu : Script {
    Node@ opener;

    void Ready() {
        array<string> buses = {"Music", "Effects"};
        foreach (auto bus : buses) {
            Slider@ volume = node.Find(bus).Get<Slider>();
            volume.Value = settings.Volume(bus);
            volume.Changed.Connect(SetVolume, bus);
        }
        node.Find("Rumble").Get<Slider>().Value = settings.Rumble;
        node.Find("Rumble").Get<Slider>().Changed.Connect(SetRumble);
        node.Find("Fullscreen").Get<Toggle>().On = settings.Fullscreen;
        node.Find("Fullscreen").Get<Toggle>().Changed.Connect(SetFullscreen);
        ButtonAt(node, "Back").Pressed.Connect(Close);
        node.Get<Menu>().Cancelled.Connect(Close);
    }

    // Takes the place of another menu, which comes back afterwards.
    void Open(Node@ from) {
        @opener = from;
        opener.Enabled = false;
        node.Enabled = true;
    }

    void Close() {
        node.Enabled = false;
        opener.Enabled = true;
    }

    void SetVolume(float volume, string bus) {
        settings.SetVolume(bus, volume);
        audio.PlayEvent("MenuMove");
    }

    void SetRumble(float strength) {
        settings.Rumble = strength;
        input.Rumble(1);
    }

    void SetFullscreen(bool on) { settings.Fullscreen = on; }
}
