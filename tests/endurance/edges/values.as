// Of_T() gives a T: a sensible one, so that calls get past their checks, or one at or past the edge.
uint seed;
// One value in so many is of the second kind.
uint edgeOdds = 2;

uint Below(uint count) {
    seed = seed * 1664525 + 1013904223;
    return (seed >> 8) % count;
}

class Thing {
    Thing@ next;
    int opCmp(const Thing &in other) const { return int(Below(3)) - 1; }
}

enum Suit { Hearts, Spades }
funcdef void Action();
void Nothing() {}

const array<float> kFloats = {0, -0.0f, -1, 1e-45f, 1e-30f, 1e-6f, 1e4f, 1e6f, 1e9f, -1e9f, 2147483648.0f, 3e38f, -3e38f};
const array<int> kInts = {-1, 31, 32, 64, 255, 256, 65536, 1000000000, -1000000000, 2147483647, -2147483647 - 1};
const array<string> kStrings = {"", " ", ".", "..", "/", "../..", "{", "{0}%s%n", "\0", "\xff\xc0", "#12", "-1e999", "*",
    "word", "Idle", "Busy", "Move", "Jump", "Ground", "Master", "A", "/Actor", "Part", "Actor", "Position", "Health.Hp",
    "Collider2D.Size", "{Keeper.Count}", "#ff8800", "crate.xml", "shot.xml", "stage.xml", "clip.xml", "controller.xml",
    "level.tmx", "endless.tmx", "tiles.png", "data.json", "sound.wav"};

bool Sensible() { return Below(edgeOdds) > 0; }
bool Of_bool() { return Below(2) == 0; }

float Of_float() {
    if (Sensible()) return (1 + Below(8)) * 0.25f;
    const uint choice = Below(kFloats.length() + 3);
    if (choice < kFloats.length()) return kFloats[choice];
    const float infinity = kFloats[11] * kFloats[11];
    return choice % 3 == 0 ? infinity : choice % 3 == 1 ? -infinity : infinity - infinity;
}

int Of_int() { return Sensible() ? int(Below(4)) : kInts[Below(kInts.length())]; }
double Of_double() { return Below(8) == 0 ? 1e308 : double(Of_float()); }
int64 Of_int64() { return Below(4) == 0 ? int64(1) << 63 : int64(Of_int()); }
uint Of_uint() { return Of_int(); }
uint8 Of_uint8() { return Of_int(); }
uint64 Of_uint64() { return Of_int64(); }
Vec2 Of_Vec2() { return Vec2(Of_float(), Of_float()); }
Color Of_Color() { return Color(Of_float(), 0.5, Of_float(), Of_float()); }
Thing@ Of_Thing() { return Below(4) == 0 ? null : Thing(); }

string Of_string() {
    string text = kStrings[Below(kStrings.length())];
    for (uint doublings = Below(16) == 0 ? 8 : 0; doublings > 0; doublings--) text += text;
    return text;
}

string Often(const string &in words) {
    const array<string> choices = words.split(" ");
    return Sensible() ? choices[Below(choices.length())] : Of_string();
}

// Filled before any other Ready, and never pruned, so it comes to hold the dead.
array<Node@> nodes;

void Gather(Node@ node) {
    nodes.insertLast(node);
    for (int i = 0; i < node.ChildCount; i++) Gather(node.Child(i));
}

Node@ Fresh() {
    nodes.insertLast(scene.CreateNode("Fresh", Of_bool() ? scene.Find("/Actor") : null));
    return nodes[nodes.length() - 1];
}

Node@ Of_Node() {
    const uint choice = Below(12);
    if (choice == 0) return null;
    if (choice > 2) return nodes[choice > 8 ? 0 : Below(nodes.length())];
    Node@ made = Fresh();
    if (choice == 1) made.Destroy();
    return made;
}

InputPlayer@ Of_InputPlayer() { return input.Player(Below(8) == 0 ? Of_int() : 0); }

Data@ Of_Data() {
    Data@ root = data.Load("data.json");
    return Below(4) == 0 ? root : Below(4) == 0 ? root["word"] : root["word"][Below(6)];
}

CastHit Of_CastHit() { return Of_bool() ? CastHit() : physics.CastRay(Vec2(0, -9), Vec2(0, 9)); }

Task Of_Task() {
    Task none;
    return Of_bool() ? none : After(0.02, Nothing);
}

Connection Of_Connection() {
    Connection none;
    return Of_bool() ? none : Of_Health().Damaged.Connect(Nothing);
}

dictionary@ Of_dictionary() {
    dictionary made = {{"word", Of_float()}, {"", Of_string()}, {"A", Of_Thing()}};
    if (Of_bool()) @made["Idle"] = made;
    if (Of_bool()) made.deleteAll();
    return made;
}
