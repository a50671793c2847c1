// Prints what the engine has read from each kind of file.
enum Temper { Calm, Wary }

[Save] int coins;
[Save] array<string> bag;

class Reporter : Script {
    [Export] float Speed;
    [Export] Temper Mood;
    [Export] Node@ Friend;
    [Export] string Title;
    [Export] array<Vec2> Route;
    [Save] bool rested;
    int steps;

    void Ready() {
        if (coins > 0) {
            print("save " + coins + " " + bag[0] + " " + bag[1] + " " + rested + " " + node.Get<Health>().Hp);
            return;
        }
        print("project " + time.FixedDelta + " " + physics.Gravity.Y + " " + scene.Find("Keeper").Tag);
        print("scene " + node.Position.Y + " " + node.Tag + " " + node.IsInGroup("living") + " " +
              node.Get<Motion2D>().MaxSpeed + " " + node.Get<SpriteRenderer>().Tint.G + " " + (Mood == Temper::Wary) +
              " " + Route[1].Y + " " + Title);
        print("migration " + Speed);
        print("prefab " + Friend.Tag + " " + Friend.Get<Health>().Max + " " + Friend.Find("Wing").Position.X);
        print("map " + scene.Find("Level").Get<TileMap>().GetTile("Ground", Vec2(2, 1)) + " " +
              scene.Find("Level/Exit").Position.X);
        Data@ sword = data.Load("data/items.json")["sword"];
        Data@ shop = data.Load("data/shop.xml");
        print("data " + sword["name"].Text + " " + sword["weight"].Number + " " + sword["reach"].Vector.Y + " " +
              shop["Owner"].Text + " " + shop["Greeting"].Text);
        print("settings " + settings.Get("name", "none") + " " + settings.Volume("Wings") + " " + input.Keys("Jump"));
    }

    void FixedUpdate(float dt) {
        node.Get<Motion2D>().Move(input.Axis("Move"));
        if (input.Pressed("Jump")) print("input " + steps + " " + input.Axis("Move"));
        if (++steps != 20 || coins > 0) return;
        print("clip " + Friend.Find("Wing").Rotation + " " + Friend.Find("Wing").Position.X);
        save.Read("first");
    }
}
