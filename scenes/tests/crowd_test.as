[Test] void TheCrowdGathersRoundThePlayerAndStaysInTheRoom() {
    Open("kit/separation2d.xml");
    test.Step(480);
    Hold("Move", -1, 90);
    test.True(Player().Position.X < -8, "waded to the wall");
    test.Step(120);
    int gold = 0;
    foreach (Node@ follower : scene.FindWithTag("Follower")) {
        if (follower.Get<SpriteRenderer>().Tint == kGold) gold++;
        test.True(abs(follower.Position.X) < 9.56 && follower.Position.Y < -0.19 && follower.Position.Y > -6.61);
        test.Equal(crowd.Count(follower.Position, 0.2, ignore: follower), 0);
    }
    test.Equal(gold, 6);
}
