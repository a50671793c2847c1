class Room : Script {
    [Export] string Music = "music/keep.ogg";

    void Ready() {
        audio.PlayMusic(Music);
        save.Write("game");
    }
}
