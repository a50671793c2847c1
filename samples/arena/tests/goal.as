// What `pinion explore` plays for, and what win.input must reach.
[Goal] bool Won() { return scene.File == "scenes/ending.xml" && input.Player(champion).Joined; }
