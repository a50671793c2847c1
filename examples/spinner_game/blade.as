class Blade : Script {
    void FixedUpdate(float dt) {
        if (time.Step == 30) print("Half a second on: " + int(node.Rotation + 0.5) + " degrees");
    }
}
