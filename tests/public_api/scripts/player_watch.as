class PlayerWatch : Script {
    string Log;
    InputPlayer@ Third;

    void Ready() {
        @Third = input.Player(2);
        input.PlayerJoined.Connect(Note, "joined");
        input.PlayerLeft.Connect(Note, "left");
    }

    void Note(int player, string what) { Log += what + player + " "; }

    void FixedUpdate(float dt) {
        for (int i = 0; i < input.Players; i++) {
            if (input.Player(i).Pressed("Jump")) Log += "down" + i + " ";
            if (input.Player(i).Released("Jump")) Log += "up" + i + " ";
        }
        if (Third.Pressed("MoveY")) Third.Consume("MoveY");
        if (Third.Pressed("MoveY") || input.Pressed("MoveY")) Log += "unconsumed ";
    }
}
