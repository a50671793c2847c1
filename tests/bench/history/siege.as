// 2,000 raiders close in on a keep that wears them down. Box2D keeps them apart, or else a grid in this script.
const int SIDE = 96;
const float ROOM = 0.8;

class Raider : Script {
    void Ready() { node.Get<Health>().Damaged.Connect(ShowDamage); }
    void ShowDamage(float amount) { scene.Spawn("prefabs/score.xml", node.Position).Get<Label>().Text = "" + amount; }
}

class Siege : Script {
    [Export] bool Bodies = false;
    array<Node@> raiders(2000);
    array<Vec2> places(2000);
    array<int> firstInCell(SIDE * SIDE), nextInCell(2000);

    void Ready() {
        scene.Spawn("prefabs/keep.xml", Vec2());
        for (uint i = 0; i < raiders.length(); i++) Enlist(i, sqrt(random.Range(40.0f, 800.0f)));
    }

    void Enlist(uint i, float distance) {
        @raiders[i] = scene.Spawn(Bodies ? "prefabs/heavy_raider.xml" : "prefabs/raider.xml", random.Direction() * distance);
    }

    int CellOf(Vec2 place) {
        return int(Clamp(place.Y / ROOM + SIDE / 2, 1.0f, SIDE - 2.0f)) * SIDE + int(Clamp(place.X / ROOM + SIDE / 2, 1.0f, SIDE - 2.0f));
    }

    Vec2 Crowding(Vec2 place) {
        Vec2 push;
        int middle = CellOf(place);
        for (int around = 0; around < 9; around++) {
            for (int other = firstInCell[middle + (around / 3 - 1) * SIDE + around % 3 - 1]; other >= 0; other = nextInCell[other]) {
                Vec2 away = place - places[other];
                float distance = away.Length();
                if (distance > 0 && distance < ROOM) push += away * (ROOM / distance - 1);
            }
        }
        return push;
    }

    void FixedUpdate(float dt) {
        for (uint cell = 0; cell < firstInCell.length(); cell++) firstInCell[cell] = -1;
        for (uint i = 0; i < raiders.length(); i++) {
            if (!raiders[i].Valid) Enlist(i, 32);
            places[i] = raiders[i].Position;
            nextInCell[i] = firstInCell[CellOf(places[i])];
            firstInCell[CellOf(places[i])] = i;
        }
        for (uint i = 0; i < raiders.length(); i++) {
            Vec2 velocity = places[i].DirectionTo(Vec2()) * 2.5;
            if (Bodies) raiders[i].Get<RigidBody2D>().Velocity = velocity;
            else raiders[i].Position = places[i] + velocity * dt + Crowding(places[i]) * 0.3;
        }
    }
}
