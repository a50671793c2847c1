// Prints a saved game that has a chosen level and an added layer. With no save, it writes one.
[Save] bool played;

class Main : Script {
    [Export] TileMap@ Rooms;
    [Export] TileMap@ Cavern;
    int frame;

    void Update(float dt) {
        frame++;
        if (played && frame == 2) {
            print(format("{} {} {} {}", Rooms.Level, Rooms.InPlace, Rooms.GetTile("Walls", 2, 0), Rooms.GetTile("Walls", 3, 0)));
            print(format("{} {}", Cavern.TileCount("Floor"), Cavern.GetTile("Floor", -1, 4)));
        } else if (!played && frame == 1 && !save.Read("slot")) {
            Play();
        }
    }

    void Play() {
        played = true;
        Rooms.InPlace = true;
        Rooms.Level = "Cave";
        Rooms.SetTile("Walls", 3, 0, 1);
        Cavern.AddLayer("Floor", solid: true, order: 2);
        Cavern.FillTiles("Floor", -1, 4, 3, 1, 1);
        save.Write("slot");
    }
}
