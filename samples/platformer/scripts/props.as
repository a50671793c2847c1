// Throws the fox into the air.
class Mushroom : Script {
    [Export] float Speed = 21;

    void OnTriggerEnter(Node@ other) {
        if (other.Tag != "Player") return;
        Motion2D@ motion = other.Get<Motion2D>();
        motion.AddVelocity(Vec2(0, -Speed - motion.Velocity.Y));
        node.Get<Animator>().Replay("anim/bounce.xml");
    }
}

// Raises a gate when a crate lands on it.
class Plate : Script {
    [Export] Node@ Gate;

    void OnTriggerEnter(Node@ other) {
        if (other.Tag != "Crate") return;
        tween.To(Gate, "Position.Y", Gate.Position.Y - 2.6, 0.6, Ease::QuadOut);
        audio.PlayEvent("Gate");
        camera.Shake(0.1, 0.6);
    }
}
