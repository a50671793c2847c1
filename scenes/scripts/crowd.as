// Spawns a crowd on one spot, draws it to its node, and marks those that are nearest.
class PiedPiper : Script {
    private array<Node@> followers;
    private array<Node@> nearest;

    void Ready() {
        for (int i = 0; i < 150; i++) followers.insertLast(scene.Spawn("parts/follower.xml", Vec2(6, -3.4)));
    }

    void FixedUpdate(float dt) {
        foreach (Node@ follower : followers) {
            follower.Get<Motion2D>().MoveDir(follower.Position.DirectionTo(node.Position));
            follower.Get<SpriteRenderer>().Tint = kGrass;
        }
        crowd.Near(nearest, node.Position, 3, ignore: node, most: 6);
        foreach (Node@ follower : nearest) follower.Get<SpriteRenderer>().Tint = kGold;
    }
}
