Node@ PictureNode() {
    test.Load("scenes/picture.xml");
    return scene.Find("Picture");
}

[Test] void PictureFieldsOfLight2D() {
    Light2D@ c = PictureNode().Get<Light2D>();
    test.True(c.Valid && c.node.Name == "Picture");
    c.Color = c.Color; test.True(c.Color == Color("#ff0000"));
    c.Intensity = c.Intensity; test.True(c.Intensity == 0.5);
    c.Radius = c.Radius; test.True(c.Radius == 0.5);
    c.Falloff = c.Falloff; test.True(c.Falloff == 0.5);
    c.Offset = c.Offset; test.True(c.Offset == Vec2(1, 1));
    c.Angle = c.Angle; test.True(c.Angle == 0.5);
    c.Feather = c.Feather; test.True(c.Feather == 0.5);
    c.Texture = c.Texture; test.True(c.Texture == "art/disc.png");
    c.Flicker = c.Flicker; test.True(c.Flicker == 0.5);
    c.Height = c.Height; test.True(c.Height == 0.5);
    c.Shadows = c.Shadows; test.True(c.Shadows);
    c.Softness = c.Softness; test.True(c.Softness == 0.5);
    c.Penetration = c.Penetration; test.True(c.Penetration == 0.5);
    c.Visible = c.Visible; test.True(c.Visible);
}

[Test] void PictureFieldsOfAmbientLight() {
    AmbientLight@ c = PictureNode().Get<AmbientLight>();
    test.True(c.Valid && c.node.Name == "Picture");
    c.Color = c.Color; test.True(c.Color == Color("#ff0000"));
}

[Test] void PictureFieldsOfOccluder2D() {
    Occluder2D@ c = PictureNode().Get<Occluder2D>();
    test.True(c.Valid && c.node.Name == "Picture");
    c.Size = c.Size; test.True(c.Size == Vec2(1, 1));
    c.Round = c.Round; test.True(c.Round);
    c.Offset = c.Offset; test.True(c.Offset == Vec2(1, 1));
    c.Points = c.Points; test.True(c.Points.length() == 3);
    c.Closed = c.Closed; test.True(c.Closed);
    c.Visible = c.Visible; test.True(c.Visible);
}

[Test] void PictureFieldsOfPostEffect() {
    PostEffect@ c = PictureNode().Get<PostEffect>();
    test.True(c.Valid && c.node.Name == "Picture");
    c.Shader = c.Shader; test.True(c.Shader == "art/plain.frag");
    c.OverHud = c.OverHud; test.True(c.OverHud);
    c.Order = c.Order; test.True(c.Order == 2);
    c.Height = c.Height; test.True(c.Height == 2);
    c.Visible = c.Visible; test.True(c.Visible);
}

[Test] void PictureFieldsOfVirtualCamera2D() {
    VirtualCamera2D@ c = PictureNode().Get<VirtualCamera2D>();
    test.True(c.Valid && c.node.Name == "Picture");
    c.MinOrder = c.MinOrder; test.True(c.MinOrder == 2);
    c.MaxOrder = c.MaxOrder; test.True(c.MaxOrder == 2);
}

[Test] void PictureFieldsOfViewport2D() {
    Viewport2D@ c = PictureNode().Get<Viewport2D>();
    test.True(c.Valid && c.node.Name == "Picture");
    c.Position = c.Position; test.True(c.Position == Vec2(1, 1));
    c.Size = c.Size; test.True(c.Size == Vec2(1, 1));
    c.Texture = c.Texture; test.True(c.Texture == "@map");
    c.TextureSize = c.TextureSize; test.True(c.TextureSize == Vec2(1, 1));
    c.Order = c.Order; test.True(c.Order == 2);
    c.Lit = c.Lit; test.True(c.Lit);
    c.Shakes = c.Shakes; test.True(c.Shakes);
    test.Near(c.ToWorld(c.ToScreen(Vec2(3, 4))), Vec2(3, 4), 0.001);
}

[Test] void PictureFieldsOfLine2D() {
    Line2D@ c = PictureNode().Get<Line2D>();
    test.True(c.Valid && c.node.Name == "Picture");
    c.Points = c.Points; test.True(c.Points.length() == 3);
    c.Width = c.Width; test.True(c.Width == 0.5);
    c.Taper = c.Taper; test.True(c.Taper == 0.5);
    c.Color = c.Color; test.True(c.Color == Color("#ff0000"));
    c.EndTint = c.EndTint; test.True(c.EndTint == Color("#ff0000"));
    c.Closed = c.Closed; test.True(c.Closed);
    c.Round = c.Round; test.True(c.Round);
    c.Tiled = c.Tiled; test.True(c.Tiled);
    c.Texture = c.Texture; test.True(c.Texture == "art/disc.png");
    c.Visible = c.Visible; test.True(c.Visible);
    c.Smooth = c.Smooth; test.True(c.Smooth);
    c.Order = c.Order; test.True(c.Order == 2);
    c.Blend = c.Blend; test.True(c.Blend == BlendMode::Add);
    c.Lit = c.Lit; test.True(c.Lit);
    c.Shader = c.Shader; test.True(c.Shader == "art/plain.frag");
    c.AddPoint(Vec2(2, 2)); c.SetPoint(0, Vec2(5, 5));
    test.True(c.Points.length() == 4 && c.Points[0] == Vec2(5, 5));
    c.Clear();
    test.Equal(c.Points.length(), 0);
}

[Test] void PictureFieldsOfPolygon2D() {
    Polygon2D@ c = PictureNode().Get<Polygon2D>();
    test.True(c.Valid && c.node.Name == "Picture");
    c.Points = c.Points; test.True(c.Points.length() == 3);
    c.Color = c.Color; test.True(c.Color == Color("#ff0000"));
    c.TextureSize = c.TextureSize; test.True(c.TextureSize == Vec2(1, 1));
    c.TextureOffset = c.TextureOffset; test.True(c.TextureOffset == Vec2(1, 1));
    c.Texture = c.Texture; test.True(c.Texture == "art/disc.png");
    c.Visible = c.Visible; test.True(c.Visible);
    c.Smooth = c.Smooth; test.True(c.Smooth);
    c.Order = c.Order; test.True(c.Order == 2);
    c.Blend = c.Blend; test.True(c.Blend == BlendMode::Add);
    c.Lit = c.Lit; test.True(c.Lit);
    c.Shader = c.Shader; test.True(c.Shader == "art/plain.frag");
}

[Test] void PictureFieldsOfTrail2D() {
    Trail2D@ c = PictureNode().Get<Trail2D>();
    test.True(c.Valid && c.node.Name == "Picture");
    c.Emitting = c.Emitting; test.True(c.Emitting);
    c.Lifetime = c.Lifetime; test.True(c.Lifetime == 0.5);
    c.StartWidth = c.StartWidth; test.True(c.StartWidth == 0.5);
    c.EndWidth = c.EndWidth; test.True(c.EndWidth == 0.5);
    c.StartColor = c.StartColor; test.True(c.StartColor == Color("#ff0000"));
    c.EndColor = c.EndColor; test.True(c.EndColor == Color("#ff0000"));
    c.Offset = c.Offset; test.True(c.Offset == Vec2(1, 1));
    c.Texture = c.Texture; test.True(c.Texture == "art/disc.png");
    c.Visible = c.Visible; test.True(c.Visible);
    c.Smooth = c.Smooth; test.True(c.Smooth);
    c.Order = c.Order; test.True(c.Order == 2);
    c.Blend = c.Blend; test.True(c.Blend == BlendMode::Add);
    c.Lit = c.Lit; test.True(c.Lit);
    c.Shader = c.Shader; test.True(c.Shader == "art/plain.frag");
    c.Clear();
}

[Test] void PictureFieldsOfSpriteRenderer() {
    SpriteRenderer@ c = PictureNode().Get<SpriteRenderer>();
    test.True(c.Valid && c.node.Name == "Picture");
    c.Flash = c.Flash; test.True(c.Flash == 0.5);
    c.FlashColor = c.FlashColor; test.True(c.FlashColor == Color("#ff0000"));
    c.Lit = c.Lit; test.True(c.Lit);
    c.NormalMap = c.NormalMap; test.True(c.NormalMap == "art/disc.png");
}

[Test] void PictureFieldsOfParticles2D() {
    Particles2D@ c = PictureNode().Get<Particles2D>();
    test.True(c.Valid && c.node.Name == "Picture");
    c.Lit = c.Lit; test.True(c.Lit);
}

[Test] void PictureFieldsOfTileMap() {
    TileMap@ c = PictureNode().Get<TileMap>();
    test.True(c.Valid && c.node.Name == "Picture");
    c.Lit = c.Lit; test.True(c.Lit);
    c.Shadows = c.Shadows; test.True(c.Shadows);
}

[Test] void PictureFieldsOfUniform() {
    Uniform@ c = PictureNode().Get<Uniform>();
    test.True(c.Valid && c.node.Name == "Picture");
    c.Texture = c.Texture; test.True(c.Texture == "art/disc.png");
    c.Values = c.Values; test.True(c.Values == "1 2");
}

[Test] void UniformsTakeTexturesAndArrays() {
    Node@ n = PictureNode();
    Image@ image = n.Add<Image>();
    SpriteRenderer@ sprite = n.Get<SpriteRenderer>();
    PostEffect@ effect = n.Get<PostEffect>();
    array<float> numbers = {1, 0.5};
    array<Vec2> points = {Vec2(1, 2), Vec2(3, 4)};
    array<Color> colors = {Color(1, 0, 0, 1)};
    n.SetUniform("Map", "art/disc.png"); n.SetUniform("A", numbers); n.SetUniform("B", points); n.SetUniform("C", colors);
    image.SetUniform("Map", "art/disc.png"); image.SetUniform("A", numbers); image.SetUniform("B", points); image.SetUniform("C", colors);
    sprite.SetUniform("Map", "art/disc.png"); sprite.SetUniform("A", numbers); sprite.SetUniform("B", points); sprite.SetUniform("C", colors);
    effect.SetUniform("Map", "art/disc.png"); effect.SetUniform("A", numbers); effect.SetUniform("B", points); effect.SetUniform("C", colors);
    effect.SetUniform("D", 1.5); effect.SetUniform("D", true); effect.SetUniform("D", Vec2(1, 2)); effect.SetUniform("D", colors[0]);
    test.Equal(n.Get<Uniform>(1).Texture, "art/disc.png");
    test.Equal(n.Get<Uniform>(2).Values + "|" + n.Get<Uniform>(3).Values + "|" + n.Get<Uniform>(4).Values, "1 0.5|1 2 3 4|1 0 0 1");
}

[Test] void DrawTakesPolygonsSpritesAndAnOrder() {
    array<Vec2> points = PictureNode().Get<Polygon2D>().Points;
    draw.Order = 3;
    draw.Polygon(points, filled: true);
    draw.Sprite("art/disc.png", Vec2(1, 2), rotation: 45);
    test.Equal(draw.Order, 3);
    test.Step();
    test.Equal(draw.Order, 1000000);
}
