class Main : Script {
    void FixedUpdate(float dt) {
        for (int i = 0; i < input.Players; i++) {
            InputPlayer@ player = input.Player(i);
            if (player.Pressed("Jump")) print(i + " " + player.LastDevice + " " + player.MouseScreen.X + " " + player.Connected);
        }
    }
}
