// The end of a level.
class Beacon : Script {
    void Ready() { node.Get<Pickup2D>().Collected.Connect(OnReached); }

    void OnReached(Node@ fox) {
        node.Get<Pickup2D>().Active = false;
        node.Get<Animator>().Play("anim/beacon.xml");
        node.Find("Sparks").Enabled = true;
        audio.PlayEvent("Beacon");
        fox.Get<Health>().SetInvulnerable(10);
        fox.Get<StateMachine>().Go("Cheer");
        scene.Find("Level").Get<Level>().Finish();
    }
}
