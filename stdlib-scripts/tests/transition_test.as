[Test] void ATransitionChangesSceneWhileTheScreenIsCovered() {
    test.Load("tests/platformer.xml");
    test.Step();
    Node@ cover = scene.Find("/Transition/Cover");
    LoadWithTransition("tests/topdown.xml", TransitionStyle::Iris);
    test.Step(10);
    LoadWithTransition("tests/cover.xml");
    test.True(cover.Enabled && scene.File == "tests/platformer.xml");
    test.Step(14);
    test.True(cover.Enabled && scene.File == "tests/topdown.xml");
    test.Step(22);
    test.True(!cover.Enabled);
}
