// What the title's menu chooses, and what a match leaves for the ending.
int birdCount = 4; // bots make up the number
int botSkill = 1;  // from 0 to 2
int winsNeeded = 3;
int champion;

// By the player's number.
const array<string> BirdNames = {"Robin", "Jay", "Finch", "Parrot"};
const array<string> BirdSheets = {"art/robin.png", "art/jay.png", "art/finch.png", "art/parrot.png"};
const array<Color> BirdColors = {Color("#f0625c"), Color("#6eb2e0"), Color("#fcd054"), Color("#7cbc54")};

// The frames of a bird's sheet. Running takes four.
enum Pose { Stand, Bob, Blink, Run, Rise = 7, Fall, WindUp, Strike, Hurt, Cheer, SmallGlove, BigGlove }

bool IsOffStage(Vec2 place) { return abs(place.X) > 17 || place.Y > 9.5 || place.Y < -12; }

Node@ Effect(const string &in prefab, Vec2 place, Color tint) {
    Node@ effect = scene.Spawn(prefab, place);
    effect.Get<SpriteRenderer>().Tint = tint;
    return effect;
}
