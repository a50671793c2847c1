// Chains presses of the attack button into a combo of swings.
// Actions: Attack
//
// Put it on the character, and give that a child with <Hitbox2D Active="false"/>.
class ComboAttack : Script {
    [Export] Node@ Hitbox;                     // By default the child named Sword.
    [Export] array<float> Damages = {1, 1, 2}; // One for each swing of the combo.
    [Export] array<string> Clips;              // The Animator's state or clip for each swing, if it has one.
    [Export] float WindUp = 0.1;               // Seconds from the start of a swing to its hit.
    [Export] float SwingTime = 0.3;            // Seconds that a whole swing takes.
    [Export] float Window = 0.25;              // Seconds after a swing in which a press still chains.
    [Export] string Action = "Attack";         // Leave it empty for an enemy, and call Attack() instead.

    [Output] int Swing = 0;  // 1 for the first swing, and so on; 0 between combos.
    Signal<int> Swung;

    private float elapsed = 0;
    private bool struck = false;
    private bool queued = false;

    void Ready() {
        if (Hitbox is null) @Hitbox = node.Find("Sword");
        if (Hitbox is null || !Hitbox.Has<Hitbox2D>()) throw("ComboAttack needs a Hitbox node with a Hitbox2D");
    }

    // A press during a swing is remembered, and starts the next one when this one ends.
    void Attack() { queued = true; }

    // Breaks the combo off, as when the character is hit.
    void Cancel() {
        Swing = 0;
        queued = false;
    }

    void OnDisable() { Cancel(); }

    void FixedUpdate(float dt) {
        if (Action != "" && ActionIsPressed()) Attack();
        Health@ health = node.Get<Health>();
        if (Damages.isEmpty() || (health !is null && health.Dead)) Cancel();

        elapsed += dt;
        if (Swing > 0 && !struck && elapsed >= min(WindUp, SwingTime)) Strike();
        if (Swing > 0 && elapsed < SwingTime) return;
        if (Swing >= int(Damages.length()) || elapsed > SwingTime + Window) Swing = 0;
        if (queued) BeginSwing();
    }

    private bool ActionIsPressed() {
        ControlSource@ control = node.Get<ControlSource>();
        if (control is null) return input.Pressed(Action);
        if (control.Driver != Driver::Player) return false;
        return control.Player < 0 ? input.Pressed(Action) : input.Player(control.Player).Pressed(Action);
    }

    private void BeginSwing() {
        Swing++;
        elapsed = 0;
        struck = false;
        queued = false;
        if (Swing <= int(Clips.length())) node.Get<Animator>().Replay(Clips[Swing - 1]);
        Swung.Emit(Swing);
    }

    private void Strike() {
        struck = true;
        Hitbox2D@ hitbox = Hitbox.Get<Hitbox2D>();
        hitbox.Damage = Damages[Swing - 1];
        hitbox.Pulse();  // Hits everything that it covers, once.
    }
}
