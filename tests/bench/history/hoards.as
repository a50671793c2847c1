// Large states of which little changes.
const int COUNT = 100000;

class Citizen {
    int age;
    array<int> goods = {4, 5, 6};
    dictionary skills = {{"fishing", 1}, {"smithing", 2}};
}

class Objects : Script {
    [Export] int Reads = 0;
    [Export] int Writes = 0;
    array<Citizen@> citizens;
    int years;

    void Ready() { for (int i = 0; i < COUNT; i++) citizens.insertLast(Citizen()); }
    void FixedUpdate(float dt) {
        for (int i = 0; i < Reads; i++) years += citizens[random.Int(0, COUNT - 1)].age;
        for (int i = 0; i < Writes; i++) citizens[random.Int(0, COUNT - 1)].age++;
    }
}

class Containers : Script {
    array<int> terrain(40 * COUNT);
    array<string> lines;
    map<int, Vec2> places;
    dictionary prices;
    string story;

    void Ready() {
        for (int i = 0; i < COUNT; i++) {
            lines.insertLast("The chronicle's line number " + i);
            places[i] = Vec2(i, 1);
            prices["ware " + i] = i;
            story += "and then, ";
        }
    }
    void FixedUpdate(float dt) { terrain[random.Int(0, 40 * COUNT - 1)]++; }
}

class Post : Script { int knocks; }

class Posts : Script {
    [Export] string Prefab = "prefabs/post.xml";
    int made;

    void FixedUpdate(float dt) {
        for (int i = 0; i < COUNT / 4 && made < COUNT; i++, made++) scene.Spawn(Prefab, Vec2(made % 300, made / 300) * 2);
    }
}

class Link { Link@ next; }

class Garbage : Script {
    [Export] bool Cycles = false;
    array<Link> living(COUNT);

    void FixedUpdate(float dt) {
        for (int i = 0; i < 1000; i++) {
            Link link;
            @link.next = Cycles ? link : living[i];
        }
    }
}
