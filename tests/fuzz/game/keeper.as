enum Mood { Calm, Angry }

class Link {
    Link@ next;
    array<Link@> others;
    string word = "link";
}

[Save] int coins = 7;
[Save] Link@ ring;

// Has a field of every type that a save or a binding can hold, and asks all that a replay can answer.
class Keeper : Script {
    [Save] [Output] int Count = 3;
    [Save] [Output] uint8 Small = 200;
    [Save] [Output] int64 Large = -5;
    [Save] [Output] float Share = 0.5;
    [Save] [Output] double Exact = 0.25;
    [Save] [Output] bool Open = true;
    [Save] [Output] string Title = "a\x01b";
    [Save] [Output] Vec2 Spot = Vec2(1, 2);
    [Save] [Output] Color Tint;
    [Save] [Output] Mood Temper = Mood::Angry;
    [Save] [Output] array<string> Names = {"one", "two"};
    [Save] [Output] array<Vec2> Path = {Vec2(3, 4)};
    [Save] [Output] dictionary Bag;
    [Save] [Output] Node@ Friend;
    [Save] array<array<int>> grid = {{1, 2}, {3}};
    [Save] Health@ health;
    [Save] Keeper@ self;
    [Save] Link held;

    void Ready() {
        if (ring !is null) return;
        @ring = Link();
        @ring.next = ring;
        ring.others.insertLast(held);
        Bag["iron key"] = 2;
        Bag["name"] = "text";
        Bag["spot"] = Spot;
        @Bag["ring"] = ring;
        @Friend = node;
        @health = node.Get<Health>();
        @self = this;
    }

    void Update(float dt) {
        Spot = Vec2(input.Axis("Move") * dt, settings.Get("speed", 1.5f));
        Count = settings.Get("count", 3) + input.Keys("Jump").length();
        Open = settings.Fullscreen || save.Exists("slot");
        if (input.Pressed("Jump") && save.Write("slot")) save.Read("slot");
    }
}
