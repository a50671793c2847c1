// Leads to another room. Coming back from that room, the hero starts just inside this door.
class Door : Script {
    [Export] string To;
    [Export] Vec2 Inside;

    void Ready() {
        node.Get<Pickup2D>().Collected.Connect(OnEntered);
        if (cameFrom == To) TheHero().Get<Motion2D>().Teleport(node.WorldPosition + Inside);
    }

    void OnEntered(Node@ hero) {
        cameFrom = scene.File;
        scene.Load(To);
    }
}
