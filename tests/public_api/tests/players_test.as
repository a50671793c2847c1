PlayerWatch@ LoadPlayers() {
    test.Load("scenes/players.xml");
    test.Step();
    return scene.Find("Lobby").Get<PlayerWatch>();
}

void TapAs(int player, const string &in action) {
    test.Input(action, 1, player);
    test.Step();
    test.Input(action, 0, player);
    test.Step();
}

string FocusOf(const string &in menu) { return scene.Find(menu).Get<Menu>().Focus.Name; }

[Test] void EachPlayerHasTheirOwnActions() {
    PlayerWatch@ watch = LoadPlayers();
    test.Input("Jump", 1, 1);
    test.Input("Move", -0.5, 1);
    test.Step();
    test.Input("Jump", 1, 3);
    test.Input("Move", 1, 3);
    test.Step();
    test.Equal(input.Player(1).Axis("Move"), -0.5);
    test.Equal(input.Player(3).Vector("Move", "MoveY"), Vec2(1, 0));
    test.False(input.Player(0).Held("Jump"));
    test.Equal(input.Axis("Move"), 1, "plain input has the strongest");
    test.Input("Jump", 0, 1);
    test.Step();
    test.True(input.Held("Jump"));
    TapAs(2, "MoveY");
    test.Equal(watch.Log, "joined1 down1 joined3 down3 up1 joined2 ");
    test.Equal(watch.Third.Index, 2);
}

[Test] void PlayersJoinLeaveAndLoseTheirPads() {
    PlayerWatch@ watch = LoadPlayers();
    InputPlayer@ second = input.Player(1);
    test.False(second.Joined);
    test.Join(1);
    test.Device("Gamepad", "PlayStation", 1);
    test.Step();
    test.True(second.Connected);
    test.Equal(second.LastDevice + second.GamepadKind + second.LastGamepadButton, "GamepadPlayStation");
    test.Plug(1, false);
    test.Step();
    test.True(second.Joined && !second.Connected);
    second.Leave();
    test.Step(2);
    input.Joining = false;
    TapAs(1, "Jump");
    test.False(second.Joined);
    test.Equal(watch.Log, "joined1 left1 ");
}

[Test] void AControlSourceFollowsItsPlayerThroughARewind() {
    LoadPlayers();
    test.Input("Move", 1, 1);
    test.Step(30);
    test.Near(scene.Find("First").Position.X, -20, 0.001);
    test.True(scene.Find("Second").Position.X > 22);
    uint64 hash = test.Hash();
    test.Rewind(30);
    test.False(input.Player(1).Joined);
    test.Step(30);
    test.Equal(test.Hash(), hash);
}

[Test] void EachPlayerWorksTheirOwnMenu() {
    PlayerWatch@ watch = LoadPlayers();
    test.Join(0);
    test.Join(1);
    scene.Find("Shared").Enabled = true;
    test.Step();
    scene.Find("Left").Enabled = true;
    scene.Find("Right").Enabled = true;
    test.Step();
    TapAs(1, "MenuDown");
    test.Equal(FocusOf("Left") + FocusOf("Right") + FocusOf("Shared"), "ABA");
    TapAs(2, "MenuDown");
    test.Equal(FocusOf("Left") + FocusOf("Right") + FocusOf("Shared"), "ABB");

    test.Input("MenuDown", 1, 0);
    test.Step(10);
    TapAs(1, "MenuUp");
    test.Step(15);
    test.Equal(FocusOf("Left") + FocusOf("Right"), "CA", "a held direction repeats, whatever the others do");

    watch.Log = "";
    test.Input("MenuAccept", 1, 1);
    test.Input("Jump", 1, 1);
    test.Input("Jump", 1, 2);
    test.Step();
    test.True(scene.Find("Right/A").Get<Toggle>().On);
    test.False(scene.Find("Left/C").Get<Toggle>().On || scene.Find("Shared/B").Get<Toggle>().On);
    test.Equal(watch.Log, "down2 ", "a menu takes only its own player's press");
}

[Test] void ThePointerGoesThroughThePlayersOwnCamera() {
    LoadPlayers();
    test.Equal(camera.Current.Name, "Overview");
    test.Join(0);
    test.Join(1);
    camera.Snap();
    test.Mouse(Vec2(80, 90));
    test.Step();
    test.Near(input.Player(0).MouseWorld.X, -20, 0.01, "the middle of the left half");
    test.Mouse(Vec2(176, 90), 1);
    test.Step();
    test.Equal(input.Player(1).MouseScreen, Vec2(176, 90));
    test.Near(input.Player(1).MouseWorld.X, 21, 0.01, "a screen of their own");
}

[Test] void EachPlayerFeelsTheirOwnRumble() {
    LoadPlayers();
    input.Rumble(0.25);
    input.Player(1).Rumble(0.5);
    input.Player(2).Rumble(0, 1, 2);
    test.Equal(test.Rumble(1), Vec2(0.5, 0.5));
    test.Equal(test.Rumble(2), Vec2(0.25, 1));
    input.Player(1).StopRumble();
    test.Equal(test.Rumble(1), Vec2(0.25, 0.25));
}

[Test] void EachPlayerHasTheirOwnBindings() {
    LoadPlayers();
    InputPlayer@ second = input.Player(1);
    test.Equal(second.Keys("Move", -1), "Left");
    test.Equal(second.Keys("MenuAccept"), "Enter", "a key of menus goes to whoever plays with it");
    test.Equal(input.Player(0).Keys("MenuAccept"), "Space");
    input.BindGamepadButtons("Jump", "X");
    input.Player(2).BindGamepadButtons("Jump", "Y");
    second.BindKeys("Jump", "K");
    test.Equal(second.GamepadButtons("Jump") + input.Player(2).GamepadButtons("Jump"), "XY");
    test.Equal(second.Prompt("Jump") + input.Player(0).Prompt("Jump"), "KSpace");
    test.Join(2);
    test.Device("Gamepad", "PlayStation", 2);
    test.Step();
    test.Equal(input.Player(2).Prompt("Jump") + input.Player(2).GamepadLabel("A"), "TriangleCross");
    second.ResetBindings();
    test.Equal(second.Keys("Jump") + input.Player(2).GamepadButtons("Jump"), "EnterY");
    input.ResetBindings();
    test.Equal(input.Player(2).GamepadButtons("Jump"), "A");
}

[Test] void ComponentsAreHandedFromPlayerToPlayer() {
    LoadPlayers();
    test.True(input.Joining);
    ControlSource@ control = scene.Find("First").Get<ControlSource>();
    VirtualCamera2D@ view = scene.Find("First").Get<VirtualCamera2D>();
    Menu@ menu = scene.Find("Left").Get<Menu>();
    control.Player = 3;
    view.Player = control.Player;
    menu.Player = view.Player;
    test.Input("Move", 1, menu.Player);
    test.Step(10);
    test.True(control.node.Position.X > -19.9);
    test.Equal(camera.Current, control.node);
}
