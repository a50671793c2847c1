// The title screen's menu. Continue shows only when there is a saved game.
class TitleMenu : Script {
    [Export] string FirstScene;
    [Export] string Slot = "game";

    void Ready() {
        node.Find("Main/Continue").Enabled = save.Exists(Slot);
        ButtonAt(node, "Main/Continue").Pressed.Connect(Continue);
        ButtonAt(node, "Main/NewGame").Pressed.Connect(NewGame);
        ButtonAt(node, "Main/Options").Pressed.Connect(ShowOptions);
        ButtonAt(node, "Main/Quit").Pressed.Connect(Quit);
    }

    void Continue() {
        if (!save.Read(Slot)) ButtonAt(node, "Main/Continue").BindText("Save is damaged");
    }

    void NewGame() { scene.Load(FirstScene, true); }
    void ShowOptions() { node.Find("Options").Get<OptionsMenu>().Open(node.Find("Main")); }
    void Quit() { game.Quit(); }
}
