// The state Ladder. A ladder is any tile in the map's layer Ladders, and its top tile is a one-way floor.
class LadderClimber : Script {
    [Export] float Pace = 0.6; // as a share of running speed

    Motion2D@ motion;
    Player@ player;
    TileMap@ map;

    void Ready() {
        @motion = node.Get<Motion2D>();
        @player = node.Get<Player>();
        @map = scene.Find("Level").Get<TileMap>();
    }

    // Whether there is a ladder this far below the fox's middle.
    bool LadderAt(float below) { return map.GetTile("Ladders", map.WorldToCell(node.Position + Vec2(0, below))) != 0; }

    bool WantsToClimb() {
        if (motion.Velocity.Y < -5) return false; // or a jump would catch the ladder that it just left
        float climb = input.Axis("Climb");
        return (climb < -0.5 && LadderAt(0)) || (climb > 0.5 && LadderAt(0.8));
    }

    void EnterLadder() {
        motion.Stop();
        motion.Mode = MotionMode::TopDown;
        motion.IgnoreOneWay = true;
        player.animator.Play("Ladder");
    }

    void FixedLadder(float dt) {
        float climb = input.Axis("Climb");
        float toMiddle = map.CellToWorld(map.WorldToCell(node.Position)).X - node.Position.X;
        motion.MoveDir(Vec2(toMiddle * 2, climb * Pace));
        player.animator.Speed = abs(climb);

        bool atTop = climb <= 0 && !LadderAt(0.62) && !LadderAt(0);
        bool atFoot = climb > 0 && !LadderAt(0.7);
        if (input.Pressed("Jump")) {
            player.states.Go("Air");
            motion.Launch(Vec2(input.Axis("Move") * motion.MaxSpeed, -12));
        } else if (atTop || atFoot) {
            motion.Stop();
            player.states.Go("Air");
        }
    }

    void ExitLadder() {
        motion.Mode = MotionMode::Platformer;
        motion.IgnoreOneWay = false;
        player.animator.Speed = 1;
    }
}
