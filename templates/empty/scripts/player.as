// Turns input into movement. Save this file while the game runs, and the new code takes over.
class Player : Script {
    void FixedUpdate(float dt) {
        Motion2D@ motion = node.Get<Motion2D>();
        motion.Move(input.Axis("Move"));
        if (input.Pressed("Jump")) motion.Jump();
        // Letting go early makes a lower jump.
        if (input.Released("Jump")) motion.JumpReleased();

        // Back to the start after a fall off the edge.
        if (node.Position.Y > 20) motion.Teleport(Vec2(0, -1));
    }
}
