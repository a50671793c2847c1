[Test] void AChestStaysOpenAndDoorsLeadBack() {
    EnterEmpty("crypt");
    Use("Chest");
    FinishTalking();
    test.Near(HpOf(TheHero()), 8, 0, "the vessel adds a heart");

    PutHero(Vec2(23, 7));
    Walk("MoveX", 1, 12);
    test.Equal(scene.File, "scenes/hall.xml");
    test.True(TheHero().Position.X < 3, "the hero is by the crypt's door");
    Walk("MoveX", -1, 40);
    test.Equal(scene.File, "scenes/crypt.xml");

    test.Equal(scene.Find("Level/Chest").Get<SpriteRenderer>().Frame, 1);
    Use("Chest");
    test.Equal(bag.Count("vessel"), 1);
}

[Test] void TheGateTakesTheKey() {
    EnterEmpty("hall");
    Use("Gate");
    FinishTalking();
    test.True(scene.Find("Level/Gate").Enabled);
    bag.Add("key");
    Use("Gate");
    test.Equal(bag.Count("key"), 0);
    Walk("MoveY", -1, 35);
    test.Equal(scene.File, "scenes/lair.xml");
}

[Test] void ACoinIsCountedAndStaysTaken() {
    EnterEmpty("glade");
    PutHero(Vec2(26.5, 3.6));
    test.Step(20);
    test.Equal(Shown("Room/Hud/Coins"), "1");
    scene.Load(scene.File);
    test.Step(2);
    PutHero(Vec2(26.5, 3.6));
    test.Step(20);
    test.Equal(bag.Count("coin"), 1);
}

[Test] void LavaBurnsAWalkerButNotARoller() {
    EnterEmpty("forge");
    PutHero(Vec2(4, 10.6));
    Tap("Roll");
    test.Step(30);
    test.True(TheHero().Position.Y > 12);
    test.Near(HpOf(TheHero()), 6, 0);
    PutHero(Vec2(4, 11.5));
    test.Step(2);
    test.Near(HpOf(TheHero()), 5, 0);
}

[Test] void TheElderSpeaksHerDataAndGivesOnlyOnce() {
    EnterEmpty("glade");
    Use("Elder");
    test.True(time.Paused);
    test.True(Shown("Room/Dialogue/Text").startsWith("Wren! The Cinder King has swallowed our Hearthflame, and"));
    test.True(TheDialogue().Text().Revealing, "the press that opened the box did not skip the line");
    FinishTalking();
    Use("Elder");
    FinishTalking();
    test.Equal(bag.Count("potion"), 1);
}

[Test] void DialogueNamesTheBoundKeys() {
    Enter("glade");
    TheDialogue().Talk("road");
    test.True(Shown("Room/Dialogue/Text").findFirst("roll, with Space.") > 0);
}

[Test] void APotionCostsTenCoins() {
    EnterEmpty("glade");
    bag.Add("coin", 19);
    for (int i = 0; i < 2; i++) {
        Use("Stall");
        FinishTalking();
    }
    test.Equal(bag.Count("potion"), 1);
    test.Equal(bag.Count("coin"), 9);
}

[Test] void APotionIsOnlyDrunkWhenHurt() {
    EnterEmpty("hall");
    bag.Add("potion");
    Tap("Drink");
    test.Equal(bag.Count("potion"), 1);
    TheHero().Get<Health>().Hp = 1;
    Tap("Drink");
    test.Equal(bag.Count("potion"), 0);
    test.Near(HpOf(TheHero()), 6, 0);
}

[Test] void TheBagListsWhatIsCarried() {
    EnterEmpty("hall");
    bag.Add("potion", 2);
    Tap("Bag");
    test.True(time.Paused);
    Node@ rows = scene.Find("Room/Bag/Page/Rows");
    test.Equal(rows.ChildCount, 2);
    test.Equal(rows.Child(1).Find("Name").Get<Label>().Text, "Potion x 2");
    Tap("Bag");
    test.False(time.Paused);
}
