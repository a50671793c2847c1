class TitleScreen : Script {
    void Ready() { audio.PlayMusic("music/glade.ogg"); }
}

// The name goes into dialogue as a bound value, so nothing that the player types is read as markup.
class NameEntry : Script {
    TextField@ Field() { return node.Get<TextField>(); }

    void Ready() {
        Field().Changed.Connect(TakeName);
        Field().Submitted.Connect(StartGame);
    }

    void StartGame() { ButtonAt(node, "../../NewGame").Press(); }
    void TakeName() { heroName = Field().Text.trim() == "" ? Field().Placeholder : Field().Text.trim(); }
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
