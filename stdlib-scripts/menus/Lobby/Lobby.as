// The script of Lobby.xml. While a match is played this game waits, and afterwards the lobby is here again.
class Lobby : Script {
    [Export] string Scene;     // Where a match starts; by default where the project does.
    [Export] int Port = 7777;
    [Export] int Players = 0;  // By default all that the project has.

    Signal Closed;  // The player went back. A match whose scene has an open lobby closes it too.

    private bool searching;

    void Ready() {
        ButtonAt("Choose/Host").Pressed.Connect(Host);
        ButtonAt("Choose/Join").Pressed.Connect(Join);
        ButtonAt("Choose/Back").Pressed.Connect(Close);
        ButtonAt("Choose/Found0").Pressed.Connect(PickFirst);
        ButtonAt("Choose/Found1").Pressed.Connect(PickSecond);
        ButtonAt("Choose/Found2").Pressed.Connect(PickThird);
        ButtonAt("Wait/Start").Pressed.Connect(StartNow);
        ButtonAt("Wait/Cancel").Pressed.Connect(Cancel);
        FieldAt("Choose/Password").Submitted.Connect(Submit);
        node.Find("Choose").Get<Menu>().Cancelled.Connect(Close);
        node.Find("Wait").Get<Menu>().Cancelled.Connect(Cancel);
    }

    void Update(float dt) {
        string state = gameplay::net.State;
        if (state == "Playing") {
            node.Enabled = false;
            Closed.Emit();
            return;
        }
        node.Find("Choose").Enabled = state == "Offline";
        node.Find("Wait").Enabled = state != "Offline";
        if (state == "Offline") ShowChoices();
        else ShowWaiting(state == "Hosting");
    }

    private void ShowChoices() {
        if (gameplay::net.Error != "") node.Find("Choose/Problem").Get<Label>().Text = gameplay::net.Error;
        if (!searching) gameplay::net.Find(Port);
        searching = true;
        ButtonAt("Choose/Host").Disabled = !gameplay::net.Available;
        ButtonAt("Choose/Join").Disabled = !gameplay::net.Available;
        for (int i = 0; i < 3; i++) {
            Node@ row = node.Find("Choose/Found" + i);
            row.Enabled = i < gameplay::net.Found;
            if (!row.Enabled) continue;
            row.Get<Button>().Text = gameplay::net.FoundAddress(i) + "   " + gameplay::net.FoundJoined(i) + "/" +
                                     gameplay::net.FoundPlayers(i);
        }
    }

    private void ShowWaiting(bool hosting) {
        Label@ status = node.Find("Wait/Status").Get<Label>();
        if (gameplay::net.Players == 0) status.Text = gameplay::tr("Connecting...");
        else status.Text = gameplay::tr("Players") + " " + gameplay::net.Joined + "/" + gameplay::net.Players;
        node.Find("Wait/Details").Enabled = hosting;
        node.Find("Wait/Details").Get<Label>().Text =
            gameplay::tr("Password") + " " + gameplay::net.Password + "    " + gameplay::tr("Port") + " " + gameplay::net.Port;
        node.Find("Wait/Start").Enabled = hosting;
        ButtonAt("Wait/Start").Disabled = gameplay::net.Joined < 2;
    }

    void Host() {
        Begin();
        gameplay::net.Host(Port, Players, FieldAt("Choose/Password").Text, Scene);
    }

    void Join() {
        Begin();
        string address = FieldAt("Choose/Address").Text;
        gameplay::net.Join(address.findFirst(":") < 0 ? address + ":" + Port : address, FieldAt("Choose/Password").Text);
    }

    void Submit() {
        if (FieldAt("Choose/Address").Text != "") Join();
    }

    void PickFirst() { Pick(0); }
    void PickSecond() { Pick(1); }
    void PickThird() { Pick(2); }
    void StartNow() { gameplay::net.Start(); }
    void Cancel() { gameplay::net.Leave(); }

    void Close() {
        gameplay::net.Leave();
        searching = false;
        node.Enabled = false;
        Closed.Emit();
    }

    private void Pick(int index) {
        FieldAt("Choose/Address").Text = gameplay::net.FoundAddress(index);
        FieldAt("Choose/Password").StartEditing();
    }

    private void Begin() {
        searching = false;
        node.Find("Choose/Problem").Get<Label>().Text = "";
    }

    private Button@ ButtonAt(const string &in path) { return node.Find(path).Get<Button>(); }
    private gameplay::TextField@ FieldAt(const string &in path) { return node.Find(path).Get<gameplay::TextField>(); }
}
