// Goes back and forth, resting at each end. Its body is kinematic, so moving the node carries whoever stands on it.
class Lift : Script {
    [Export] Vec2 Travel = Vec2(0, -4);
    [Export] float Seconds = 2;
    [Export] float Rest = 0.7;

    void Ready() { Start(Shuttle, node.Position); }

    void Shuttle(Vec2 home) {
        while (true) {
            tween.To(node, "Position", home + Travel, Seconds, Ease::SineInOut);
            Wait(Seconds + Rest);
            tween.To(node, "Position", home, Seconds, Ease::SineInOut);
            Wait(Seconds + Rest);
        }
    }
}
