// Animated sprites from four sheets, sorted by y, under labels that change in every frame. A metre is a pixel.
class Bench : Script {
    [Export] int N;
    [Export] int Steps;
    private array<Node@> nodes;
    private array<SpriteRenderer@> sprites;
    private array<Label@> labels;

    void Ready() {
        for (int i = 0; i < N; i++) {
            SpriteRenderer@ sprite = scene.Spawn("sprite.xml", Vec2::Zero).Get<SpriteRenderer>();
            sprite.Texture = "sheet" + i % 4 + ".png";
            nodes.insertLast(sprite.node);
            sprites.insertLast(sprite);
        }
        for (int j = 0; j < N / 20; j++)
            labels.insertLast(scene.Spawn("label.xml", Vec2(10 + 29 * j % 131, 6 + 13 * j % 73)).Get<Label>());
    }

    void Update(float dt) {
        int s = time.Step;
        int frames = 0;
        for (int i = 0; i < N; i++) {
            float y = (61 * i + s * (1 + i % 7)) % 860 / 10.0f;
            int frame = (i + s / 4) % 4;
            nodes[i].Position = Vec2(2 + (37 * i + s) % 156, 2 + y);
            sprites[i].Frame = frame;
            frames += frame * (i % 3);
        }
        int characters = 0;
        for (uint j = 0; j < labels.length(); j++) {
            string text = "" + (7 * j + 13 * s) % 10000;
            labels[j].Text = text;
            characters += text.length();
        }
        if (s == Steps - 1) print('{"frames":' + frames + ',"characters":' + characters + '}');
    }
}
