// Plays a piece of music from the start of its scene.
class Music : Script {
    [Export] string File;

    void Ready() { audio.PlayMusic(File, 1); }
}

// A hero on the title or the ending, who only holds a pose.
class Extra : Script {
    [Export] string Pose = "Idle";
    [Export] float Delay;

    void Ready() { After(Delay, Begin); }
    void Begin() { node.Get<Animator>().Play(Pose); }
}

class Ending : Script {
    void Ready() {
        print("You win!");
        save.Delete("game");
    }
}
