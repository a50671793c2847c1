[Test] void ThePressTurnsShadowsOff() {
    Open("picture/shadows.xml");
    Tap("Action");
    test.True(!Player().Get<Light2D>().Shadows);
}

[Test] void EffectsJoinTheChainOneByOne() {
    Open("picture/effects.xml");
    Tap("Action");
    test.True(scene.Find("Effects/ColorGrading").Enabled && !scene.Find("Effects/Vignette").Enabled);
    test.True(Shown("Caption/Try").findFirst("Bloom, ColorGrading") > 0);
}

[Test] void ATransitionEntersTheSceneAgain() {
    Open("picture/transitions.xml");
    Node@ stage = scene.Find("Stage");
    Tap("Action");
    test.Step(50);
    test.True(!stage.Valid && scene.File == "picture/transitions.xml");
}

[Test] void TheFlashFades() {
    Open("picture/figures.xml");
    Tap("Action");
    test.True(Player().Get<SpriteRenderer>().Flash > 0.5);
    test.Step(20);
    test.Equal(Player().Get<SpriteRenderer>().Flash, 0);
}

[Test] void TheCloserCameraTakesOver() {
    Open("picture/cameras.xml");
    test.Equal(camera.Current.Name, "Camera");
    Motion().Teleport(Vec2(11, -0.81));
    test.Step(50);
    test.Near(camera.Zoom, 1.8, 0.001);
}

[Test] void EachHalfOfTheScreenHasItsOwnCamera() {
    Open("picture/viewports.xml");
    test.Near(scene.Find("Left").Get<Viewport2D>().ToScreen(Player().Position).X, 160, 1);
    test.Near(scene.Find("Right").Get<Viewport2D>().ToScreen(scene.Find("Crate").Position).X, 480, 1);
}
