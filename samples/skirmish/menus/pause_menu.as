// Pauses the game on the action Pause.
class PauseMenu : Script {
    bool wasOpen;

    void Ready() {
        node.Find("Main").Get<Menu>().Cancelled.Connect(Resume);
        ButtonAt(node, "Main/Resume").Pressed.Connect(Resume);
        ButtonAt(node, "Main/Options").Pressed.Connect(ShowOptions);
        ButtonAt(node, "Main/Title").Pressed.Connect(QuitToTitle);
    }

    void Update(float dt) {
        if (input.Pressed("Pause")) {
            // Escape is MenuCancel too, and the open menu has already acted on that.
            if (!wasOpen) Show(true);
            else if (!input.Pressed("MenuCancel")) Resume();
        }
        wasOpen = node.Find("Shade").Enabled;
    }

    void Show(bool open) {
        time.Paused = open;
        node.Find("Shade").Enabled = open;
        node.Find("Main").Enabled = open;
        @node.Find("Main").Get<Menu>().Focus = node.Find("Main/Resume");
    }

    // Cancel can come in the frame in which Accept has opened the options.
    void Resume() {
        if (node.Find("Main").Enabled) Show(false);
    }

    void ShowOptions() { node.Find("Options").Get<OptionsMenu>().Open(node.Find("Main")); }

    void QuitToTitle() {
        Show(false);
        game.Restart();
    }
}
