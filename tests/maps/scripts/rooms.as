[Save] int coins;
[Save] array<string> taken;

class Walker : Script {
    [Export] TileMap@ Map;

    void FixedUpdate(float dt) {
        node.Get<Motion2D>().Move(input.Axis("Move"));
        if (input.Pressed("Jump")) node.Get<Motion2D>().Jump();
        string room = Map.LevelAt(node.WorldPosition);
        if (room != "") Map.Level = room;
        VirtualCamera2D@ view = node.Find("Camera").Get<VirtualCamera2D>();
        view.LimitMin = Map.LevelPosition(Map.Level);
        view.LimitMax = view.LimitMin + Map.LevelSize(Map.Level);
    }
}

class Coin : Script {
    [Export] int Worth = 1;
    [Export] string Iid;

    void Ready() {
        if (taken.find(Iid) >= 0) node.Destroy();
        else node.Get<Pickup2D>().Collected.Connect(OnCollected);
    }
    void OnCollected(Node@ by) {
        coins += Worth;
        taken.insertLast(Iid);
    }
}

class Door : Script {
    [Export] string ToLevel;
    [Export] string ToIid;

    void Ready() { node.Get<Pickup2D>().Collected.Connect(OnTouched); }
    void OnTouched(Node@ by) {
        TileMap@ map = node.Parent.Get<TileMap>();
        map.Level = ToLevel;
        by.Teleport(map.EntityPosition(ToIid));
    }
}

enum Mood { Calm, Angry }

class Guard : Script {
    [Export] float MaxSpeed;
    [Export] Mood mood;
    [Export] Color Tint;
    [Export] bool Awake;
    [Export] int Unset;
    [Export] array<Vec2> Route;
    [Export] array<Node@> Watches;
    [Export] Node@ Post;
    [Export] string Portrait;
    [Export] string Badge;
    [Export] string BadgeTexture;
}
