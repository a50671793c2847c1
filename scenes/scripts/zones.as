class Flag : Script {
    void Ready() {
        node.AddToGroup("flags");
        node.Get<Checkpoint2D>().Reached.Connect(OnReached);
    }

    void OnReached(Node@ by) {
        array<Node@> flags = scene.FindInGroup("flags");
        for (uint i = 0; i < flags.length(); i++) {
            flags[i].Find("Cloth").Get<SpriteRenderer>().Tint = flags[i] is node ? kGrass : kStone;
        }
    }
}

class Returner : Script {
    [Export] Node@ Marker;

    void FixedUpdate(float dt) {
        Respawn@ respawn = node.Get<Respawn>();
        if (input.Pressed("Action")) respawn.Trigger();
        if (input.Axis("MoveY") > 0.5) respawn.SetPoint(node.WorldPosition);
        Marker.Teleport(respawn.Point);
    }
}

class RespawnCounter : Script {
    [Output] int Count;

    void Ready() { node.Get<Respawn>().Respawned.Connect(OnRespawned); }
    void OnRespawned() { Count++; }
}

class CoinCounter : Script {
    [Output] int Coins;

    void Ready() {
        array<Node@> coins = scene.FindInGroup("coins");
        for (uint i = 0; i < coins.length(); i++) coins[i].Get<Pickup2D>().Collected.Connect(OnCollected);
    }

    void OnCollected(Node@ by) {
        Coins++;
        audio.PlayEvent("Coin");
    }
}

class RisingCoin : Script {
    void Ready() { node.Get<Pickup2D>().Collected.Connect(OnCollected); }

    void OnCollected(Node@ by) {
        node.Get<Pickup2D>().Active = false;
        node.Get<Animator>().Play("anim/collect.xml");
    }
}
