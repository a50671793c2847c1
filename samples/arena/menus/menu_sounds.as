// The button at a path: `ButtonAt(node, "Main/Quit").Pressed.Connect(Quit)`.
Button@ ButtonAt(Node@ from, const string &in path) { return from.Find(path).Get<Button>(); }

// Gives a menu its sounds. The events MenuMove and MenuAccept are in audio.xml.
class MenuSounds : Script {
    void Ready() {
        node.Get<Menu>().FocusChanged.Connect(OnFocusChanged);
        foreach (auto child : node.Children) {
            Button@ button = child.Get<Button>();
            if (button !is null) button.Pressed.Connect(OnPressed);
        }
    }

    void OnFocusChanged(Node@ control) { audio.PlayEvent("MenuMove"); }
    void OnPressed() { audio.PlayEvent("MenuAccept"); }
}
