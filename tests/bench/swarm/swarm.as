// Agents that patrol a square, and chase a moving target when it comes near. There is no physics.
const array<Vec2> corners = {Vec2(3, 3), Vec2(-3, 3), Vec2(-3, -3), Vec2(3, -3)};

Vec2 target;
int stateChanges = 0;

class Agent : Script {
    Vec2 home;
    int corner;
    private Vec2 velocity;
    private bool chasing = false;

    void FixedUpdate(float dt) {
        Vec2 position = node.Position;
        Vec2 offset = target - position;
        if (chasing ? offset.Length() > 25 : offset.Length() < 20) {
            chasing = !chasing;
            stateChanges++;
        }
        float speed = 6;
        if (!chasing) {
            speed = 3;
            offset = home + corners[corner] - position;
            if (offset.Length() < 0.5f) corner = (corner + 1) % 4;
        }
        velocity += (offset.Normalized() * speed - velocity).LimitLength(0.25f);
        node.Position = position + velocity * dt;
    }
}

class Bench : Script {
    [Export] int N;
    [Export] int Steps;
    private array<Node@> agents;

    void Ready() {
        for (int i = 0; i < N; i++) {
            Vec2 home(37 * i % 101, 61 * i % 103);
            Agent@ agent = scene.Spawn("agent.xml", home).Get<Agent>();
            agent.home = home;
            agent.corner = i % 4;
            agents.insertLast(agent.node);
        }
    }

    void FixedUpdate(float dt) { target = Vec2(50 + 30 * cos(0.4 * time.Now), 50 + 30 * sin(0.6 * time.Now)); }

    void Update(float dt) {
        if (time.Step != Steps - 1) return;
        double x = 0;
        double y = 0;
        for (uint i = 0; i < agents.length(); i++) {
            x += agents[i].Position.X;
            y += agents[i].Position.Y;
        }
        print('{"state_changes":' + stateChanges + ',"sum_x":' + formatFloat(x, "", 0, 2) + ',"sum_y":' +
              formatFloat(y, "", 0, 2) + '}');
    }
}
