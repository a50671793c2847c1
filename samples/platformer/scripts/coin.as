// A coin stays in the scene once taken, hidden, so that a saved game can remember it.
class Coin : Script {
    [Save] bool taken;

    void Ready() {
        node.Get<Pickup2D>().Collected.Connect(OnCollected);
        if (taken) Hide();
    }

    void OnCollected(Node@ by) {
        taken = true;
        coins++;
        Hide();
        node.Get<Particles2D>().Emit(8);
        audio.PlayEvent("Coin");
    }

    void Hide() {
        node.Get<Pickup2D>().Active = false;
        node.Get<SpriteRenderer>().Visible = false;
    }
}
