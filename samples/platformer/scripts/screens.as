// Plays a scene's music.
class Jukebox : Script {
    [Export] string Music;

    void Ready() { audio.PlayMusic(Music); }
}

// The score, for the label in scenes/ending.xml.
class Ending : Script {
    [Output] int Coins;
    [Output] int AllCoins;
    [Output] int Falls;
    [Output] string Clock;

    void Ready() {
        Coins = coins;
        AllCoins = coinsOffered;
        Falls = falls;
        int seconds = int(secondsPlayed);
        Clock = (seconds / 60) + ":" + formatInt(seconds % 60, "0", 2);
        print("You win!");
    }
}
