// The tests play on the first battlefield, whose west end is out of every raider's sight.
void LoadBattle(const string &in file = "scenes/meadow.xml") {
    test.Load(file);
    test.Step(2);
}

void Tap(const string &in action) {
    test.Input(action, 1);
    test.Step(2);
    test.Input(action, 0);
    test.Step(2);
}

Node@ HeroNamed(const string &in name) { return scene.Find("Party/" + name); }
float HpOf(Node@ fighter) { return fighter.Get<Health>().Hp; }
string BattleOutcome() { return scene.Find("Battle").Get<Battle>().Outcome; }

void KillGroup(const string &in group) {
    array<Node@>@ members = scene.FindInGroup(group);
    for (uint i = 0; i < members.length(); i++) members[i].Get<Health>().Kill(null);
}

// Takes a hero away from the others, who then neither move nor shoot.
Node@ Alone(const string &in name, Vec2 place) {
    array<Node@>@ party = scene.FindInGroup("party");
    for (uint i = 0; i < party.length(); i++) {
        if (party[i].Name == name) continue;
        party[i].Get<ControlSource>().Driver = Driver::Nobody;
        party[i].Get<RangedWeapon>().Range = 0;
    }
    HeroNamed(name).Teleport(place);
    return HeroNamed(name);
}

// A rat that stands still and does not shoot.
Node@ Dummy(Vec2 place) {
    Node@ rat = scene.Spawn("prefabs/rat.xml", place);
    rat.Get<Motion2D>().MaxSpeed = 0;
    rat.Get<RangedWeapon>().Range = 0;
    rat.Get<Raider>().CallRange = 0;
    return rat;
}
