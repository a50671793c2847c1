// A checkpoint. Checkpoint2D moves the fox's respawn point; this heals the fox and saves the game.
class Lantern : Script {
    [Save] bool lit;

    void Ready() {
        node.Get<Checkpoint2D>().Reached.Connect(OnReached);
        if (lit) Light();
    }

    void OnReached(Node@ by) {
        if (!lit) audio.PlayEvent("Lantern");
        Light();
        by.Get<Health>().Heal(by.Get<Health>().Max);
        save.Write(kSlot);
    }

    void Light() {
        lit = true;
        node.Get<Animator>().Play("anim/lantern.xml");
    }
}
