class TitleScreen : Script {
    void Ready() { audio.PlayMusic("music/glade.ogg"); }
}

class EndingScreen : Script {
    [Output] int Coins;

    void Ready() {
        Coins = bag.Count("coin");
        audio.PlayMusic("music/glade.ogg");
        save.Delete("game");
        print("You win!");
    }
}
