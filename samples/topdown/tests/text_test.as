[Test] void TheElderCallsTheHeroByTheTypedName() {
    Enter("title");
    Tap("MenuRight");
    test.Type("[b]Zoë{x}");
    test.Edit("Enter");
    test.Step(3);
    test.Equal(scene.File, "scenes/glade.xml");
    Use("Elder");
    test.True(Shown("Room/Dialogue/Text").startsWith("[b]Zoë{x}! The Cinder King"));
}

[Test] void TheOptionsTurnTheGameGerman() {
    Enter("title");
    Tap("MenuDown");
    Tap("MenuAccept");
    for (int i = 0; i < 3; i++) Tap("MenuDown");
    Tap("MenuAccept");
    Tap("MenuDown");
    Tap("MenuAccept");
    test.Equal(settings.Locale, "de");
    test.Equal(Shown("Title/Options/Main/Heading"), "Optionen");
    EnterEmpty("glade");
    Use("Elder");
    test.True(Shown("Room/Dialogue/Text").startsWith("Wren! Der Aschekönig"));
}
