// Two rooms with a wall between them, which is open at the bottom.
class Cavern : Script {
    void Ready() {
        TileMap@ map = node.Get<TileMap>();
        map.AddLayer("Walls", solid: true);
        map.FillTerrain("Walls", 0, 0, 8, 5, "Rock");
        map.FillTerrain("Walls", 1, 1, 6, 3, "");
        map.FillTerrain("Walls", 3, 1, 1, 2, "Rock");
    }
}
