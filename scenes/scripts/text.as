// Narrows and widens a column of labels.
class Resizer : Script {
    void Update(float dt) {
        Panel@ panel = node.Get<Panel>();
        panel.Size = Vec2(Clamp(panel.Size.X + input.Axis("Move") * 150 * dt, 180, 600), 0);
        foreach (auto child : node.Children) child.Get<Label>().Size = Vec2(panel.Size.X - 20, 0);
    }
}

class Speaker : Script {
    [Export] string Name;

    void Update(float dt) {
        if (input.Pressed("Action")) node.Find("Speech").Get<Label>().RestartReveal();
        node.Find("Fading").Get<Label>().Tint = Color(1, 1, 1, 0.6 + 0.4 * cos(time.Now * 2));
    }
}

class LanguageChoice : Script {
    array<string> locales = {"en", "de", "pl", "ar"};

    void Ready() {
        Dropdown@ list = node.Find("Language").Get<Dropdown>();
        // A script's options are not translated, and each language keeps its own name.
        list.Options = "English|Deutsch|Polski|العربية";
        list.Selected = locales.find(settings.Language);
        list.Changed.Connect(Choose);
    }

    void Choose(int index) { settings.Locale = locales[index]; }
}
