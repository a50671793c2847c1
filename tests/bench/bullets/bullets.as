// Pooled bullets that fly through standing targets, with exactly N in flight in every step.
const int kLifeInSteps = 120;

int hits = 0;

class Target : Script {
    void Ready() {
        node.Get<Health>().Damaged.Connect(OnDamaged);
        node.Get<Health>().Died.Connect(OnDied);
    }

    void OnDamaged(float amount, Node@ source) { hits++; }
    void OnDied(Node@ source) { node.Get<Health>().Revive(100); }
}

class Bullet : Script {
    Vec2 muzzle;
    Vec2 velocity;
    int age;

    void FixedUpdate(float dt) {
        if (++age == kLifeInSteps) {
            node.Despawn();
        } else {
            node.Position = muzzle + velocity * (age * dt);
        }
    }
}

class Bench : Script {
    [Export] int N;
    [Export] int Steps;
    private int spawned = 0;

    void Ready() {
        for (int j = 0; j < 200; j++) scene.Spawn("target.xml", Vec2(2 + 4 * (j % 20), 2 + 4 * (j / 20)));
    }

    int BirthOf(int shot) { return kLifeInSteps * shot / N - (kLifeInSteps - 1); }

    void FixedUpdate(float dt) {
        for (; BirthOf(spawned) <= time.Step; spawned++) {
            Vec2 muzzle(4 * (8 * spawned % 21), 4 * (3 * spawned % 11));
            Vec2 velocity = Direction(137 * spawned % 360) * 15;
            int age = time.Step - BirthOf(spawned);
            Bullet@ bullet = scene.Spawn("bullet.xml", muzzle + velocity * (age * dt)).Get<Bullet>();
            bullet.muzzle = muzzle;
            bullet.velocity = velocity;
            bullet.age = age;
        }
    }

    void Update(float dt) {
        if (time.Step == Steps - 1) print('{"spawned":' + spawned + ',"hits":' + hits + '}');
    }
}
