// Turns the eye the way that its node moves. Turning the node would turn its label too.
class Glance : Script {
    Vec2 Facing = Vec2::Right;

    void FixedUpdate(float dt) {
        Vec2 velocity = node.Get<Motion2D>().Velocity;
        if (velocity.Length() > 0.5) Facing = velocity.Normalized();
        node.Find("Eye").Position = Facing * 0.22;
    }
}

// Sends its AIMover into cover and out again, and marks where it is going.
class Hunter : Script {
    void FixedUpdate(float dt) {
        AIMover@ mover = node.Get<AIMover>();
        if (input.Pressed("Action")) {
            if (mover.Goal == MoverGoal::Cover) mover.LeaveCover();
            else mover.RequestCover();
        }
        draw.Circle(mover.Destination, 0.6, kRed);
    }
}

class SwapDriver : Script {
    void FixedUpdate(float dt) {
        ControlSource@ source = node.Get<ControlSource>();
        if (input.Pressed("Action")) source.SetDriver(source.Driver == Driver::Player ? Driver::AI : Driver::Player);
    }
}

// Turns the barrel along each shot.
class Cannon : Script {
    void Ready() { node.Get<RangedWeapon>().Fired.Connect(OnFired); }
    void OnFired(Node@ projectile) { node.Find("Barrel").Rotation = projectile.Rotation; }
}

class RangeRing : Script {
    void Update(float dt) {
        draw.Order = -1;
        draw.Circle(node.WorldPosition, node.Get<RangedWeapon>().Range, kStone);
    }
}

// The weapon keeps to its Rate, however often it is asked.
class Gunner : Script {
    void FixedUpdate(float dt) {
        if (input.Held("Action")) node.Get<RangedWeapon>().Fire(node.Get<Glance>().Facing);
    }
}

// Fires at a target on a key, and throws sparks where a shot is stopped.
class Salvo : Script {
    [Export] Node@ Target;
    [Export] Node@ Sparks;

    void FixedUpdate(float dt) {
        if (!input.Pressed("Action")) return;
        Node@ shot = node.Get<RangedWeapon>().FireAt(Target.WorldPosition);
        if (shot !is null) shot.Get<Ballistic>().Blocked.Connect(OnBlocked, shot);
    }

    void OnBlocked(Node@ by, Vec2 normal, Node@ shot) {
        Sparks.Teleport(shot.WorldPosition);
        Sparks.Get<Particles2D>().Emit(24);
    }
}
