[Test] void TheColumnOfWritingNarrows() {
    Open("text/writing.xml");
    Hold("Move", -1, 60);
    test.Near(scene.Find("Page/Arabic").Get<Label>().Size.X, 250, 1);
}

[Test] void TheSpeechShowsTheKeyAndLeavesTheNameAlone() {
    Open("text/markup.xml");
    test.True(Shown("Page/Speech").findFirst("spikes, [b]Wren[/b]. Press Space to leap") > 0);
    test.Step(300);
    Tap("Action");
    test.True(scene.Find("Page/Speech").Get<Label>().Revealed < 3);
}

[Test] void PolishCountsKeysInThreeWays() {
    Open("text/translation.xml");
    test.Equal(Shown("Page/Found"), "You have found 1 key.");
    foreach (auto action : array<string> = {"MenuAccept", "MenuDown", "MenuDown", "MenuAccept", "MenuDown"}) Tap(action);
    test.Equal(Shown("Page/Found"), "Masz 1 klucz.");
    Tap("MenuRight");
    test.Equal(Shown("Page/Found"), "Masz 2 klucze.");
    for (int i = 0; i < 3; i++) Tap("MenuRight");
    test.Equal(Shown("Page/Found"), "Masz 5 kluczy.");
}

[Test] void TheThemeReachesEveryControl() {
    Open("menus/controls.xml");
    Tap("MenuUp");
    Tap("MenuAccept");
    test.Equal(scene.Find("Page/Volume").Get<Slider>().Background, Color("#5a3a2e"));
    test.Equal(scene.Find("Page/Chosen").Get<Label>().Color, Color("#a6adc0"));
}

[Test] void ATypedNameIsGreeted() {
    Open("menus/text_field.xml");
    Tap("MenuUp");
    test.Type("Zoë [b]");
    test.Edit("Enter");
    test.Step(2);
    test.Equal(Shown("Page/Greeting"), "Hello, Zoë [b]!");
    test.True(menus.Editing is null);
}

[Test] void TheListFollowsTheFocusAndTheStoryTheWheel() {
    Open("menus/scrolling.xml");
    Tap("MenuUp");
    Panel@ list = scene.Find("List").Get<Panel>();
    test.True(list.ScrollOffset.Y > 300 && list.ScrollOffset == list.ScrollRange);
    test.Mouse(Vec2(450, 190));
    test.Wheel(-1);
    test.Step();
    test.True(scene.Find("Story").Get<Panel>().ScrollOffset.Y > 20);
}
