// Lists what the hero carries, in the order of data/items.json.
class BagScreen : Script {
    void Update(float dt) {
        Node@ page = node.Find("Page");
        if (page.Enabled) {
            if (input.Pressed("Bag") || input.Pressed("MenuCancel") || input.Pressed("MenuClick"))
                ShowOverGame(page, false);
        } else if (input.Pressed("Bag") && !time.Paused) {
            Fill(page.Find("Rows"));
            ShowOverGame(page, true);
            audio.PlayEvent("MenuAccept");
        }
    }

    void Fill(Node@ rows) {
        foreach (auto row : rows.Children) row.Destroy();

        foreach (auto item : AllItems()) {
            int count = bag.Count(item.Name);
            if (count == 0 && item.Name != "coin") continue;
            Node@ row = scene.Spawn("prefabs/bag_row.xml", Vec2::Zero, rows);
            row.Find("Icon").Get<Image>().Frame = item["icon"].Int;
            row.Find("Name").Get<Label>().Text = tr(item["name"].Text) + (count == 1 ? "" : " x " + count);
            row.Find("Text").Get<Label>().Text = tr(item["text"].Text);
        }
    }
}
