// Characters that walk, turn at walls and jump, in rooms of ten.
enum Gait { Walk, Air, Turn }

int jumps = 0;
int landings = 0;
int turns = 0;

class Walker : Script {
    int index;
    int direction;
    Vec2 room;
    private Gait gait = Walk;
    private int timer = 0;
    private Motion2D@ motion;

    void Ready() { @motion = node.Get<Motion2D>(); }

    void FixedUpdate(float dt) {
        timer++;
        if (gait == Air) {
            if (timer >= 5 && motion.Grounded) {
                gait = Walk;
                landings++;
            }
        } else if ((time.Step + index) % 90 == 0) {
            gait = Air;
            timer = 0;
            motion.Launch(Vec2(motion.Velocity.X, -8));
            jumps++;
        } else if (gait == Turn) {
            if (timer >= 6) gait = Walk;
        } else if (motion.OnWall && motion.WallNormal.X * direction < 0) {
            gait = Turn;
            timer = 0;
            direction = -direction;
            turns++;
        }
        motion.Move(gait == Turn ? 0 : direction);
    }

    bool Escaped() {
        Vec2 place = node.Position - room;
        return !(place.X >= 0 && place.X < 28 && place.Y >= -7 && place.Y < 0);
    }
}

class Bench : Script {
    [Export] int N;
    [Export] int Steps;
    private array<Walker@> walkers;

    void Ready() {
        for (int i = 0; i < N; i++) {
            int room = i / 10;
            int slot = i % 10;
            Vec2 origin(30 * (room % 16), 8 * (room / 16));
            if (slot == 0) scene.Spawn("room.xml", origin);
            Vec2 start((slot < 5 ? 1 : 14) + 1.4 * slot, -0.82);
            Walker@ walker = scene.Spawn("walker.xml", origin + start).Get<Walker>();
            walker.index = i;
            walker.direction = i % 2 == 0 ? 1 : -1;
            walker.room = origin;
            walkers.insertLast(walker);
        }
    }

    void Update(float dt) {
        if (time.Step != Steps - 1) return;
        int escaped = 0;
        for (uint i = 0; i < walkers.length(); i++) {
            if (walkers[i].Escaped()) escaped++;
        }
        print('{"jumps":' + jumps + ',"landings":' + landings + ',"turns":' + turns + ',"escaped":' + escaped + '}');
    }
}
