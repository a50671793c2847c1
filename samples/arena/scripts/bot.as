// Plays a bird with the same buttons that a player has. It looks around only now and then, and the better it is the
// more often.
class Bot {
    const array<int> Reactions = {26, 15, 7};
    const array<float> Boldness = {0.3, 0.5, 0.85};
    const array<float> Caution = {0.05, 0.3, 0.65};

    Random Dice;

    private Vec2 goal;
    private Vec2 aim;
    private int nextLook = 50; // players get a moment's start
    // For how many more steps each button is down. It must have been up for a step before it counts again.
    private int jump;
    private int punch;
    private int dash;
    private bool windingUp;
    private Node@ wanted; // a crate that it has set its heart on

    void Play(Bird@ me, Intent@ held) {
        jump--;
        punch--;
        dash--;
        Vec2 here = me.node.Position;
        Bird@ foe = NearestFoe(me);
        if (goal == Vec2::Zero) goal = here;
        if (--nextLook <= 0) {
            nextLook = Reactions[botSkill] + Dice.Int(0, 4);
            Look(me, foe);
        }
        if (windingUp && (foe is null || me.Stun > 0 || (me.Charge > 20 && here.DistanceTo(foe.node.Position) < 2.6))) {
            punch = 0;
            if (foe !is null) AimAt(foe.node.Position - here);
        }
        held.Stick = Vec2(abs(goal.X - here.X) > 0.5 ? Sign(goal.X - here.X) : 0, 0);
        if (punch == 0 || (punch > 0 && !windingUp)) held.Stick = aim;
        else if (goal.Y > here.Y + 2 && abs(goal.X - here.X) < 3 && me.Motion.Grounded) held.Stick.Y = 1;
        if (punch <= 0) windingUp = false;
        StayUp(me, held);
        held.Jump = jump > 0;
        held.Punch = punch > 0;
        held.Dash = dash > 0;
    }

    Bird@ NearestFoe(Bird@ me) {
        Bird@ nearest;
        float least = 1000;
        foreach (auto other : match.Birds) {
            float distance = other.node.Position.DistanceTo(me.node.Position);
            if (other is me || distance >= least) continue;
            least = distance;
            @nearest = other;
        }
        return nearest;
    }

    void Look(Bird@ me, Bird@ foe) {
        Vec2 here = me.node.Position;
        goal = foe is null ? Vec2(0, 2) : foe.node.Position;
        array<Node@>@ crates = scene.FindInGroup("crates");
        if (!crates.isEmpty() && Dice.Chance(0.06)) @wanted = Dice.Pick(crates);
        if (me.Stun > 0 && Dice.Chance(0.3)) @wanted = null;
        if (wanted !is null && wanted.Valid && wanted.Position.Y > -5) goal = wanted.Position;
        foreach (auto pickup : scene.FindInGroup("pickups")) {
            if (here.DistanceTo(pickup.Position) < here.DistanceTo(goal) + 2) goal = pickup.Position;
        }
        if (foe !is null) Fight(me, foe);
        foreach (auto crate : crates) {
            Vec2 to = crate.Position - here;
            if (crate.Get<Crate>().Fuse > 0) {
                if (to.Length() < 4 && Dice.Chance(Boldness[botSkill])) goal = here - Vec2(Sign(to.X) * 4, 0);
            } else if (to.Length() < 1.7 && punch < 0) {
                AimAt(to);
                punch = 3;
            }
        }
        // It never follows anyone over the edge.
        goal.X = match.Place.Footing(goal).X;
        bool rising = me.Motion.Velocity.Y < -2;
        if (jump < 0 && !rising && (me.Motion.OnWall || (goal.Y < here.Y - 1.8 && abs(goal.X - here.X) < 5 && me.Flaps > 1)))
            jump = 20;
    }

    void Fight(Bird@ me, Bird@ foe) {
        Vec2 to = foe.node.Position - me.node.Position;
        float distance = to.Length();
        if (foe.Charge > Bird::LeastCharge && distance < 3.5 && Dice.Chance(Caution[botSkill])) {
            if (abs(me.node.Position.X) < 4 && dash < 0) dash = 2;
            else if (jump < 0) jump = 20;
        } else if (punch < 0 && Dice.Chance(Boldness[botSkill])) {
            bool inLine = me.Chili > 0 && abs(to.Y) < 1 && distance < 10;
            windingUp = !inLine && distance > 2.5 && distance < 7 && Dice.Chance(foe.Damage / 150);
            if (windingUp || inLine || distance < (me.BigGlove > 0 ? 2.8 : 2.1)) punch = windingUp ? 80 : 3;
            AimAt(to);
        } else if (jump < 0 && me.Motion.Grounded && Dice.Chance(0.12)) {
            jump = Dice.Int(5, 16);
        }
    }

    void AimAt(Vec2 to) { aim = abs(to.Y) > abs(to.X) + 0.3 ? Vec2(0, Sign(to.Y)) : Vec2(to.X < 0 ? -1 : 1, 0); }

    // Jumps gaps, and gets back to the stage. This comes before all else.
    void StayUp(Bird@ me, Intent@ held) {
        Vec2 here = me.node.Position;
        Vec2 velocity = me.Motion.Velocity;
        Vec2 footing = match.Place.Footing(here);
        bool below = here.Y > footing.Y - 0.4;
        if (abs(footing.X - here.X) < 0.4 && !below) return;
        Vec2 across = match.Place.Footing(goal);
        bool crossing = abs(across.X - footing.X) > 2 && (across.X - here.X) * (footing.X - here.X) < 0;
        if (crossing && !below && me.Flaps == Bird::MostFlaps) footing = across;
        else if (crossing && !below && me.Flaps > 0 && abs(across.X - here.X) < 6) footing = across;
        // From under the stage, the way up is first outward.
        bool under = here.Y > footing.Y + 1.5 && abs(footing.X - here.X) < 1.3;
        held.Stick = Vec2(under ? Sign(here.X - footing.X) : Sign(footing.X - here.X), 0);
        if (jump >= 0 || me.Stun > 0) return;
        if (me.Motion.Grounded) {
            if (footing == across && crossing) jump = 20;
        } else if (velocity.Y > 0 && here.Y > footing.Y - 2) {
            if (me.Flaps > 0) {
                jump = 18;
            } else if (dash < 0 && botSkill > 0) {
                held.Stick.Y = -1;
                dash = 1;
            }
        }
    }
}
