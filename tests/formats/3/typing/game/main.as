class Main : Script {
    void Ready() { node.Get<TextField>().Submitted.Connect(Tell); }
    void Tell() { print(node.Get<TextField>().Text); }
}
