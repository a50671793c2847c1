// What an enemy, a pot or a bush leaves behind.
class Loot : Script {
    [Export] int Coins = 1;
    [Export] float HeartChance = 0.2;

    void Ready() { node.Get<Health>().Died.Connect(OnDied); }

    void OnDied(Node@ source) {
        scene.Spawn("prefabs/puff.xml", node.WorldPosition + Vec2(0, -0.4));
        audio.PlayEventAt("Pop", node.WorldPosition);
        for (int i = 0; i < Coins; i++) Drop("prefabs/coin.xml");
        if (random.Chance(HeartChance)) Drop("prefabs/heart.xml");
    }

    void Drop(const string &in prefab) {
        Node@ drop = scene.Spawn(prefab, node.WorldPosition);
        tween.To(drop, "Position", drop.Position + random.Direction() * 0.7, 0.3, Ease::QuadOut);
    }
}
