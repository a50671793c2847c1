[Test] void NextVisitsEverySceneAndComesRound() {
    Open(kContents);
    for (int i = 0; i < Stops().Count; i++) {
        Tap("Next");
        test.Equal(scene.File, Stops()[i]["File"].Text);
        test.Equal(Shown("Caption/Title"), Stops()[i]["Title"].Text);
        test.True(Shown("Caption/Try").length() > 20, scene.File + " says what to try");
    }
    Tap("Next");
    test.Equal(scene.File, kContents);
}

[Test] void BackAndContentsLeadBack() {
    Open(Stops()[1]["File"].Text);
    Tap("Back");
    test.Equal(scene.File, Stops()[0]["File"].Text);
    Tap("Contents");
    test.Equal(scene.File, kContents);
    Tap("Back");
    test.Equal(scene.File, Stops()[Stops().Count - 1]["File"].Text);
}

[Test] void TheContentsOpenTheChosenScene() {
    Open(kContents);
    test.Equal(scene.Find("List").ChildCount, Stops().Count);
    Tap("MenuRight");
    Tap("MenuAccept");
    test.Equal(scene.File, Stops()[1]["File"].Text);
}

[Test] void ResetStartsTheSceneAfresh() {
    Open("kit/health.xml");
    scene.Find("Dummy").Get<Health>().Damage(1);
    Tap("Reset");
    test.Equal(Hp("Dummy"), 3);
}
