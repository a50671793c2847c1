class Coin : Script {
    [Export] float PullRange = 2;
    [Save] bool Taken;

    void Ready() {
        node.Get<Pickup2D>().Collected.Connect(OnCollected);
        if (Taken) node.Destroy();
    }

    void FixedUpdate(float dt) {
        if (ToHero(node).Length() < PullRange) node.Position = node.Position + ToHero(node).LimitLength(6 * dt);
    }

    void OnCollected(Node@ hero) {
        Taken = true;
        bag.Add("coin");
        audio.PlayEvent("Coin");
    }
}

class Heart : Script {
    void Ready() { node.Get<Pickup2D>().Collected.Connect(OnCollected); }

    void OnCollected(Node@ hero) {
        hero.Get<Health>().Heal(2);
        audio.PlayEvent("Heal");
    }
}

class Hearthflame : Script {
    void Ready() { node.Get<Pickup2D>().Collected.Connect(OnCollected); }

    void OnCollected(Node@ hero) {
        bag.Add("flame");
        audio.PlayEvent("Treasure");
        scene.Load("scenes/ending.xml");
    }
}
