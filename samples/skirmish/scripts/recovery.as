// Wounds mend out of the line of fire, which is what makes cover worth taking.
class Recovery : Script {
    [Export] float Delay = 3;
    [Export] float HpPerSecond = 1;

    float lastHit;

    void Ready() {
        node.Get<Health>().Damaged.Connect(OnDamaged);
        Every(0.5, Mend);
    }

    void OnDamaged(float amount, Node@ source) { lastHit = time.Now; }

    void Mend() {
        if (time.Now - lastHit >= Delay) node.Get<Health>().Heal(HpPerSecond * 0.5);
    }
}
