// Clears the soft tiles ahead of its node, at head and at foot height.
class Digger : Script {
    [Export] Node@ Level;

    void FixedUpdate(float dt) {
        if (!input.Pressed("Action")) return;
        Dig(node.ToWorld(Vec2(0.9, -0.6)));
        Dig(node.ToWorld(Vec2(0.9, 0.4)));
    }

    private void Dig(const Vec2 &in point) {
        TileMap@ map = Level.Get<TileMap>();
        Vec2 cell = map.WorldToCell(point);
        if (map.CellProperty("Ground", cell, "Soft") != "true") return;
        map.SetTile("Ground", cell, 0);
        node.Find("Crumbs").Get<Particles2D>().Emit(12);
    }
}

class Popper : Script {
    void FixedUpdate(float dt) {
        if (input.Pressed("Action")) node.Get<Particles2D>().Emit(80);
    }
}

class Faucet : Script {
    void FixedUpdate(float dt) {
        if (!input.Pressed("Action")) return;
        SoundEmitter2D@ sound = node.Get<SoundEmitter2D>();
        sound.Playing = !sound.Playing;
        node.Find("Water").Get<Particles2D>().Emitting = sound.Playing;
    }
}

class QuickSave : Script {
    void FixedUpdate(float dt) {
        if (input.Pressed("Action")) Say(save.Write("guide") ? "saved" : save.Error);
        else if (input.Pressed("MoveY") && input.Axis("MoveY") > 0 && !save.Read("guide")) Say(save.Error);
    }

    private void Say(const string &in text) {
        node.Get<Label>().Text = text;
        node.Get<Label>().Tint = Color(1, 1, 1, 1);
        tween.To(node, "Label.Tint", Color(1, 1, 1, 0), 2);
    }
}
