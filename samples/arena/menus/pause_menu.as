// Pauses the game on the action Pause, and when a pad is pulled out.
class PauseMenu : Script {
    bool wasOpen;
    int wereUnplugged;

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
        int unplugged = 0;
        for (int i = 0; i < input.Players; i++) {
            if (input.Player(i).Joined && !input.Player(i).Connected) unplugged++;
        }
        if (unplugged > wereUnplugged && !time.Paused) Show(true);
        wereUnplugged = unplugged;
        wasOpen = node.Find("Shade").Enabled;
    }

    void Show(bool open) {
        time.Paused = open;
        input.Joining = !open;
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
