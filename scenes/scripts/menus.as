class ThemeSwitch : Script {
    bool warm;

    void Ready() { node.Find("Swap").Get<Button>().Pressed.Connect(Swap); }

    void Swap() {
        warm = !warm;
        Theme@ theme = node.Get<Theme>();
        theme.Background = Color(warm ? "#5a3a2e" : "#444260");
        theme.FocusBackground = Color(warm ? "#c0602c" : "#3a70b0");
        theme.PanelBackground = Color(warm ? "#2b1c18" : "#1c1a2b");
    }
}

class Greeter : Script {
    [Output] string Name = "stranger";

    void Ready() {
        node.Find("Name").Get<TextField>().Submitted.Connect(Greet);
        node.Find("Greet").Get<Button>().Pressed.Connect(Greet);
    }

    void Greet() {
        string typed = node.Find("Name").Get<TextField>().Text;
        Name = typed == "" ? "stranger" : typed;
        // The field lets go of the keyboard with the focus.
        @node.Get<Menu>().Focus = node.Find("Greet");
    }
}

class LevelList : Script {
    void Ready() {
        for (int level = 1; level <= 20; level++) {
            Button@ button = scene.Spawn("parts/entry.xml", Vec2::Zero, node).Get<Button>();
            button.Size = Vec2(0, 26);
            button.Text = "Level " + level;
        }
    }
}
