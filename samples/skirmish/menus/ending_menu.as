// What the player can do when the game is over.
class EndingMenu : Script {
    void Ready() {
        ButtonAt(node, "Again").Pressed.Connect(PlayAgain);
        ButtonAt(node, "Quit").Pressed.Connect(Quit);
    }

    void PlayAgain() { game.Restart(); }
    void Quit() { game.Quit(); }
}
