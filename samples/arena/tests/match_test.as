[Test] void TheLastBirdUpWinsTheRoundAndEnoughRoundsTheMatch() {
    LoadDuel(2);
    match.Birds[0].Motion.Teleport(Vec2(20, 0));
    test.Step(170);
    test.Equal(match.Wins[1], 1);
    test.Equal(match.Place.Title, "Sunset Ferry");
    test.Step(80);
    match.Birds[0].Motion.Teleport(Vec2(20, 0));
    test.Step(170);
    test.Equal(scene.File, "scenes/ending.xml");
    test.Equal(champion, 1);
}

[Test] void BotsMakeUpTheNumberUntilAPlayerTakesOver() {
    birdCount = 4;
    test.Load("scenes/match.xml");
    test.Join(2);
    test.Step(260);
    test.Equal(match.Birds.length(), 4);
    test.True(match.Birds[0].IsBot() && !match.Birds[2].IsBot());
    test.True(match.Birds[0].Damage + match.Birds[1].Damage + match.Birds[3].Damage > 0);
    Tap("Jump", 0);
    test.False(match.Birds[0].IsBot());
}

[Test] void ABotGetsBackToTheStage() {
    LoadDuel();
    test.Join(1, false);
    Bird@ bot = match.Birds[1];
    bot.Motion.Teleport(Vec2(13, 2));
    test.Step(100);
    test.True(bot.Valid && abs(bot.node.Position.X) < 8 && bot.node.Position.Y < 2.5);
}

[Test] void PullingOutAPadPauses() {
    LoadDuel();
    test.Plug(1, false);
    test.Step(2);
    test.True(time.Paused);
}

[Test] void EachPlayerGetsReadyOnTheirOwnCard() {
    test.Load("scenes/couch.xml");
    test.Step();
    Tap("MenuAccept", 0);
    Tap("MenuAccept", 2);
    test.False(scene.Find("Seats/Seat2").Get<Seat>().IsReady(), "the first press only joins");
    Tap("MenuAccept", 2);
    test.Step(60);
    test.Equal(scene.File, "scenes/couch.xml");
    Tap("MenuCancel", 0);
    test.Step(60);
    test.Equal(scene.File, "scenes/match.xml");
    test.True(input.Player(2).Joined && !input.Player(0).Joined);
}

[Test] void TheControlsPageBelongsToWhoeverOpensIt() {
    test.Load("scenes/couch.xml");
    test.Join(1);
    test.Step(2);
    Tap("MenuDown", 1);
    Tap("MenuAccept", 1);
    test.Equal(scene.Find("Controls").Get<Menu>().Player, 1);
    test.Equal(scene.Find("Controls/Punch/Bound").Get<Label>().Text, "K");
}
