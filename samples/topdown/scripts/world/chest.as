class Chest : Usable {
    [Export] string Item = "potion"; // in data/items.json
    [Save] bool Opened; // that tag is all it takes to stay open, across rooms and saved games

    void Ready() { Show(); }

    bool CanUse() override { return !Opened; }

    void Use() override {
        Opened = true;
        Show();
        TheHero().Get<Hero>().Receive(Item);
        Data@ item = AllItems()[Item];
        TheDialogue().Say(item["name"].Text, {item["text"].Text}, item["icon"].Int);
        audio.PlayEvent("Treasure");
    }

    void Show() { node.Get<SpriteRenderer>().Frame = Opened ? 1 : 0; }
}
