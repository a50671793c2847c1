// Prints a saved game that holds every kind of value.
enum Mood { Calm, Angry }

class Link {
    Link@ next;
    int number;
}

[Save] int64 big;
[Save] double fine;
[Save] Mood mood;
[Save] Vec2 place;
[Save] Color tint;
[Save] string odd;
[Save] dictionary table;
[Save] Link@ ring;
[Save] Link@ none = Link();
[Save] Node@ flag;
[Save] Collider2D@ shape;

class Keeper : Script {
    [Save] int visits;

    void Update(float dt) {
        if (visits == 0) {
            if (!save.Read("slot")) game.Quit(3);
            return;
        }
        print(big + " " + fine + " " + (mood == Mood::Angry) + " " + place + " " + tint.G + " " + odd[1]);
        print(table);
        print(ring.next.number + " " + (ring.next.next is ring) + " " + (none is null));
        print(flag.Tag + " " + shape.Size + " " + scene.Find("Hero").Position + " " + visits);
        game.Quit();
    }
}
