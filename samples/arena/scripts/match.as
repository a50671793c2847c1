Match@ match;

// Plays rounds, each on the next stage, until a bird has won enough of them.
class Match : Script {
    const array<string> Stages = {"stages/isle.xml", "stages/ferry.xml", "stages/floe.xml", "stages/cinder.xml"};
    const float SecondsToSuddenDeath = 45;

    array<Bird@> Birds; // those still in this round
    array<int> Wins = {0, 0, 0, 0};
    Stage@ Place;
    bool Fighting;
    bool SuddenDeath;
    int Round;

    private float clock;
    private float nextDrop;

    void Ready() {
        @match = this;
        // Whoever presses a button takes over from a bot.
        input.Joining = true;
        audio.PlayMusic("music/scuffle.ogg", 0.5);
        Start(Play);
    }

    void Play() {
        while (true) {
            SetStage();
            Announce(Place.Title, Color::White);
            Wait(1.3);
            Announce("Fight!");
            audio.PlayEvent("Bell");
            Fighting = true;
            After(0.7, Announce, "");
            WaitUntil(Birds.length() <= 1);
            // The last one must also stay up for a moment.
            Wait(0.8);
            Fighting = false;
            int winner = Birds.isEmpty() ? -1 : Birds[0].Player;
            if (winner >= 0) {
                Wins[winner]++;
                Birds[0].Celebrate();
                Announce(BirdNames[winner] + " wins!", BirdColors[winner]);
            } else {
                Announce("Nobody wins!");
            }
            audio.PlayEvent("Round");
            Wait(1.8);
            if (winner >= 0 && Wins[winner] >= winsNeeded) {
                champion = winner;
                scene.Load("scenes/ending.xml", true);
                return;
            }
        }
    }

    // All that belongs to a round is under its stage, and goes with it.
    void SetStage() {
        if (Place !is null) Place.node.Destroy();
        @Place = scene.Spawn(Stages[Round % Stages.length()], Vec2::Zero).Get<Stage>();
        Birds.resize(0);
        SuddenDeath = false;
        clock = 0;
        nextDrop = 1;
        int joined = 0;
        for (int i = 0; i < input.Players; i++) {
            if (input.Player(i).Joined) joined++;
        }
        int bots = birdCount - joined;
        for (int i = 0; i < input.Players; i++) {
            if (!input.Player(i).Joined && bots-- <= 0) continue;
            Bird@ bird = Spawn("prefabs/bird.xml", Place.Starts[Birds.length() ^ Round % 2] + Vec2(0, -2)).Get<Bird>();
            bird.Player = i;
            Birds.insertLast(bird);
        }
        Node@ cards = scene.Find("Cards");
        foreach (auto card : cards.Children) card.Destroy();
        foreach (auto bird : Birds) @scene.Spawn("prefabs/card.xml", Vec2::Zero, cards).Get<Card>().Shown = bird;
        Round++;
    }

    Node@ Spawn(const string &in prefab, Vec2 position) { return scene.Spawn(prefab, position, Place.node); }

    void Announce(string text, Color color = Color("#fcd054")) {
        Label@ banner = scene.Find("Banner").Get<Label>();
        banner.Text = text;
        banner.Color = color;
    }

    void FixedUpdate(float dt) {
        if (!Fighting || Birds.length() < 2) return;
        // Nobody likes to watch bots for long.
        clock += OnlyBotsAreLeft() ? dt * 6 : dt;
        if (clock > SecondsToSuddenDeath && !SuddenDeath) {
            SuddenDeath = true;
            Announce("Sudden death!", Color("#f0625c"));
            audio.PlayEvent("Bell", 1, 0.8);
            After(1.2, EndAlarm);
        }
        if (SuddenDeath) {
            foreach (auto bird : Birds) bird.Damage += 6 * dt;
        }
        nextDrop -= dt;
        if (nextDrop <= 0) Drop();
    }

    void EndAlarm() {
        if (Fighting) Announce("");
    }

    bool OnlyBotsAreLeft() {
        foreach (auto bird : Birds) {
            if (input.Player(bird.Player).Joined) return false;
        }
        return true;
    }

    void Drop() {
        nextDrop = SuddenDeath ? 1 : random.Range(3, 5);
        if (scene.FindInGroup("crates").length() >= (SuddenDeath ? 6 : 4)) return;
        Vec2 above(Place.Footing(Vec2(random.Range(-9, 9), 0)).X, -9.5);
        Crate@ crate = Spawn(SuddenDeath || random.Chance(0.3) ? "prefabs/keg.xml" : "prefabs/crate.xml", above).Get<Crate>();
        if (SuddenDeath) crate.Fuse = 3.6;
    }
}
