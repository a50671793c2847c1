// Each player pushes a box about, so that a wrong guess at anyone's input changes everything.
class Main : Script {
    int jumps = 0;

    void FixedUpdate(float dt) {
        for (int i = 0; i < 4; i++) {
            RigidBody2D@ body = scene.Find("/Box" + i).Get<RigidBody2D>();
            Vec2 velocity(input.Player(i).Axis("Move") * 3 - body.node.Position.X * 0.3f, body.Velocity.Y);
            if (input.Player(i).Pressed("Jump")) {
                velocity.Y = -random.Range(2.0f, 5.0f);
                jumps++;
            }
            body.Velocity = velocity;
        }
    }
}
