// N enemies close in on a hero whose aura wears them down. Each one that dies is replaced at the edge.
const float kSpeed = 2.5;
const float kDiameter = 0.8;

Vec2 goal;
int alive = 0;
int kills = 0;

class Enemy : Script {
    void Ready() { node.Get<Health>().Died.Connect(OnDied); }
    void FixedUpdate(float dt) { node.Position = MoveToward(node.Position, goal, kSpeed * dt); }

    void OnDied() {
        alive--;
        kills++;
    }
}

// What a game would write without Separation2D: a spatial hash, with a linked list for each cell.
class HandmadeSeparation {
    array<Node@> nodes;
    private array<Vec2> places;
    private array<int> firsts;
    private array<int> nexts;
    private int side = 16;

    void Run() {
        uint kept = 0;
        for (uint i = 0; i < nodes.length(); i++) {
            if (nodes[i].Valid) @nodes[kept++] = nodes[i];
        }
        nodes.resize(kept);
        places.resize(kept);
        nexts.resize(kept);
        while (side * side < int(kept) * 2) side *= 2;
        firsts.resize(side * side);
        for (uint i = 0; i < firsts.length(); i++) firsts[i] = -1;
        for (uint i = 0; i < kept; i++) {
            places[i] = nodes[i].Position;
            int cell = CellAt(int(floor(places[i].X / kDiameter)), int(floor(places[i].Y / kDiameter)));
            nexts[i] = firsts[cell];
            firsts[cell] = i;
        }
        for (uint i = 0; i < kept; i++) nodes[i].Position = places[i] + PushOn(places[i]) * 0.25;
    }

    private int CellAt(int column, int row) { return (row & (side - 1)) * side + (column & (side - 1)); }

    private Vec2 PushOn(Vec2 place) {
        Vec2 push;
        int column = int(floor(place.X / kDiameter));
        int row = int(floor(place.Y / kDiameter));
        for (int y = row - 1; y <= row + 1; y++) {
            for (int x = column - 1; x <= column + 1; x++) {
                for (int other = firsts[CellAt(x, y)]; other >= 0; other = nexts[other]) {
                    Vec2 away = place - places[other];
                    float squared = away.LengthSquared();
                    if (squared > 0 && squared < kDiameter * kDiameter) push += away * (kDiameter / sqrt(squared) - 1);
                }
            }
        }
        return push;
    }
}

class Bench : Script {
    [Export] int N;
    [Export] int Steps;
    [Export] string Prefab;
    private float edge;
    private HandmadeSeparation handmade;

    void Ready() {
        // A ring that they fill at one to a square metre.
        edge = sqrt(36 + N / 3.1416);
        while (alive < N) Add(sqrt(random.Range(36, edge * edge)));
    }

    void Add(float distance) {
        Node@ enemy = scene.Spawn(Prefab, random.Direction() * distance);
        if (!enemy.Has<Separation2D>()) handmade.nodes.insertLast(enemy);
        alive++;
    }

    void FixedUpdate(float dt) {
        goal = Direction(time.Step / 4.0) * 3;
        scene.Find("Hero").Position = goal;
        while (alive < N) Add(edge);
        if (handmade.nodes.length() > 0) handmade.Run();
    }

    void Update(float dt) {
        if (time.Step == Steps - 1) print('{"enemies":' + (teams.Living(2) + N - alive) + ',"fought":' + min(kills, 1) + '}');
    }
}
