// What an attack is, and which follows which, is up to the Animator's controller.
class Attacker : Script {
    void FixedUpdate(float dt) {
        if (input.Pressed("Action")) node.Get<Animator>().SetTrigger("Attack");
    }
}

// Flashes at a hit, and turns grey while dead.
class Flinch : Script {
    private Color normal;

    void Ready() {
        normal = node.Get<SpriteRenderer>().Tint;
        node.Get<Health>().Damaged.Connect(OnDamaged);
        node.Get<Health>().Died.Connect(OnDied);
        node.Get<Health>().Revived.Connect(OnRevived);
    }

    void OnDamaged(float amount, Node@ source) { Flash(normal); }
    void OnDied(Node@ source) { Flash(kStone); }
    void OnRevived() { Flash(normal); }

    private void Flash(const Color &in after) {
        node.Get<SpriteRenderer>().Tint = kChalk;
        tween.To(node, "SpriteRenderer.Tint", after, 0.2);
    }
}

class HitCounter : Script {
    [Output] int Hits;

    void Ready() { node.Get<Hitbox2D>().Hit.Connect(OnHit); }
    void OnHit(Node@ target, float damage) { Hits++; }
}

class Rearm : Script {
    void FixedUpdate(float dt) {
        if (input.Pressed("Action")) node.Get<Hitbox2D>().Activate();
    }
}
