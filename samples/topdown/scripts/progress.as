// Globals outlive scenes, and [Save] puts them in the saved game.
[Save] string heroName = "Wren";
[Save] float heroHp = 6;
[Save] string cameFrom; // the last room, so the hero can start at its door
[Save] array<string> heard; // topics whose "once" speech is spent

Node@ TheHero() { return scene.Find("Level/Hero"); }
