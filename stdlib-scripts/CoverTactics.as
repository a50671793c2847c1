// Sends a wounded character to cover for a while.
//
// Put it on a node with Health and an AIMover. FixedUpdate runs before the mover, which sets off in the same step.
class CoverTactics : Script {
    [Export] float Threshold = 0.5;  // It hides at or below this share of its hit points.
    [Export] float HoldTime = 2;     // Seconds to stay, counted from when it gets there.
    [Export] float Cooldown = 4;     // Seconds of fighting before it asks again.
    [Export] float GiveUpTime = 5;   // The most seconds to spend on the way.

    [Output] bool Hiding = false;

    private float held = 0;
    private float travelled = 0;
    private float wait = 0;

    void FixedUpdate(float dt) {
        Health@ health = node.Get<Health>();
        AIMover@ mover = node.Get<AIMover>();
        bool wounded = !health.Dead && health.Hp <= health.Max * Threshold;

        if (Hiding) {
            if (mover.InCover) held += dt;
            else travelled += dt;
            // The mover drops the goal by itself when there is no cover, or when the player takes over.
            bool timeIsUp = (mover.InCover && held >= HoldTime) || travelled >= GiveUpTime;
            if (!wounded || timeIsUp || mover.Goal != MoverGoal::Cover) ComeOut();
            return;
        }

        wait -= dt;
        if (wounded && wait <= 0 && mover.RequestCover()) {
            Hiding = true;
            held = 0;
            travelled = 0;
        }
    }

    void OnDisable() {
        if (Hiding) ComeOut();
    }

    private void ComeOut() {
        node.Get<AIMover>().LeaveCover();
        Hiding = false;
        wait = Cooldown;
    }
}
