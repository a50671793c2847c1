class Witness : Script {
    void Ready() { node.Get<TextField>().Submitted.Connect(Tell); }

    void Update(float dt) {
        if (time.Frame == 0) print(settings.Locale + " " + tr("Welcome"));
        if (input.Pressed("Jump")) print("jump");
        if (input.LastKey == "T") node.Get<TextField>().StartEditing();
    }

    void Tell() { print("typed " + node.Get<TextField>().Text); }
}
