// Lava is painted in Tiled: its tiles have the property Lava.
bool IsLava(Vec2 place) {
    TileMap@ map = scene.Find("Level").Get<TileMap>();
    return map.CellProperty("Ground", map.WorldToCell(place), "Lava") == "true";
}

// Burns whoever stands in lava. Imps fly, so they do without it.
class Burnable : Script {
    [Export] float Damage = 1;

    void FixedUpdate(float dt) {
        if (IsLava(node.WorldPosition) && node.Get<Health>().Damage(Damage, null)) {
            scene.Spawn("prefabs/sparks.xml", node.WorldPosition);
            audio.PlayEventAt("Fire", node.WorldPosition);
        }
    }
}
