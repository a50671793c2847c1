// Something that the hero walks up to and uses: a person, a sign, a chest or a gate.
abstract class Usable : Script {
    [Export] float Reach = 1.4;

    bool CanUse() { return true; }
    void Use() {}

    void FixedUpdate(float dt) {
        bool offered = CanUse() && ToHero(node).Length() < Reach && !TheHero().Get<Health>().Dead;
        node.Find("Prompt").Enabled = offered;
        if (offered && input.Pressed("Use")) {
            input.Consume("Use"); // or the dialogue would take it as "next line"
            Use();
        }
    }
}

class Talker : Usable {
    [Export] string Topic; // in data/dialogue.json

    void Use() override { TheDialogue().Talk(Topic); }
}
