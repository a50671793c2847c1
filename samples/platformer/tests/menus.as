// Presses MenuAccept on a button, and MenuCancel in the same frame.
void AcceptAndCancel(const string &in page, const string &in button) {
    @scene.Find(page).Get<Menu>().Focus = scene.Find(page + "/" + button);
    test.Input("MenuCancel", 1);
    Tap("MenuAccept");
    test.Input("MenuCancel", 0);
    test.Step(2);
}

[Test] void OptionsNeverStayOpenOverARunningGame() {
    StartAt(1, 5, 16);
    Tap("Pause");
    AcceptAndCancel("Pause/Main", "Options");
    test.Equal(scene.Find("Pause/Options").Enabled, time.Paused);
    test.Equal(scene.Find("Pause/Shade").Enabled, time.Paused);
}

[Test] void AcceptWithCancelTurnsOnePageOfTheOptions() {
    StartAt(1, 5, 16);
    Tap("Pause");
    scene.Find("Pause").Get<PauseMenu>().ShowOptions();
    test.Step(2);
    AcceptAndCancel("Pause/Options/Main", "Controls");
    test.Equal(menus.Current, scene.Find("Pause/Options/Controls"));
    AcceptAndCancel("Pause/Options/Controls", "Back");
    test.Equal(menus.Current, scene.Find("Pause/Options/Main"));
}
