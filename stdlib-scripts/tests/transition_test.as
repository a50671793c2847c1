[Test] void ATransitionChangesSceneWhileTheScreenIsCovered() {
    test.Load("tests/platformer.xml");
    test.Step();
    PostEffect@ cover = scene.Find("/Transition").Get<PostEffect>();
    LoadWithTransition("tests/topdown.xml", TransitionStyle::Iris);
    test.Step(10);
    LoadWithTransition("tests/cover.xml");
    test.True(cover.Visible && scene.File == "tests/platformer.xml");
    test.Step(14);
    test.True(cover.Visible && scene.File == "tests/topdown.xml");
    test.Step(22);
    test.True(!cover.Visible);
}
