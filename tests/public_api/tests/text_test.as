[Test] void TextOfLabel() {
    test.Load("scenes/text.xml");
    Label@ c = scene.Find("Form/Label").Get<Label>();
    test.True(c.Valid && c.node.Has<Label>());
    test.True(c.Markup && c.Translate && c.Context == "door" && c.ShownText == "Open");
    c.Plural = c.Plural; c.Markup = c.Markup; c.Translate = c.Translate; c.Context = c.Context;
    c.BoldFont = c.BoldFont; c.LineHeight = c.LineHeight;
    test.Equal(c.Revealed, 4);
}

[Test] void TextOfButton() {
    test.Load("scenes/text.xml");
    Button@ c = scene.Find("Form/Button").Get<Button>();
    test.True(c.Valid && c.node.Has<Button>());
    test.True(c.Markup && c.Translate && c.Context == "door" && c.ShownText == "Open");
    c.Plural = c.Plural; c.Markup = c.Markup; c.Translate = c.Translate; c.Context = c.Context;
    c.BoldFont = c.BoldFont;
}

[Test] void TextOfSlider() {
    test.Load("scenes/text.xml");
    Slider@ c = scene.Find("Form/Slider").Get<Slider>();
    test.True(c.Valid && c.node.Has<Slider>());
    test.True(c.Markup && c.Translate && c.Context == "door" && c.ShownText == "Open");
    c.Plural = c.Plural; c.Markup = c.Markup; c.Translate = c.Translate; c.Context = c.Context;
    c.BoldFont = c.BoldFont;
}

[Test] void TextOfToggle() {
    test.Load("scenes/text.xml");
    Toggle@ c = scene.Find("Form/Toggle").Get<Toggle>();
    test.True(c.Valid && c.node.Has<Toggle>());
    test.True(c.Markup && c.Translate && c.Context == "door" && c.ShownText == "Open");
    c.Plural = c.Plural; c.Markup = c.Markup; c.Translate = c.Translate; c.Context = c.Context;
    c.BoldFont = c.BoldFont;
}

[Test] void TextOfTouchButton() {
    test.Load("scenes/text.xml");
    TouchButton@ c = scene.Find("TouchButton").Get<TouchButton>();
    test.True(c.Valid && c.node.Has<TouchButton>());
    test.True(c.Markup && c.Translate && c.Context == "door" && c.ShownText == "Open");
    c.Plural = c.Plural; c.Markup = c.Markup; c.Translate = c.Translate; c.Context = c.Context;
    c.BoldFont = c.BoldFont;
}

[Test] void FieldsOfTheme() {
    test.Load("scenes/text.xml");
    Theme@ c = scene.Find("Form").Get<Theme>();
    test.True(c.Valid && c.node.Has<Theme>());
    test.Equal(scene.Find("Form/Label").Get<Label>().FontSize, c.FontSize);
    c.Font = c.Font; c.FontSize = c.FontSize; c.Color = c.Color; c.Outline = c.Outline;
    c.OutlineColor = c.OutlineColor; c.BoldFont = c.BoldFont; c.Background = c.Background;
    c.FocusBackground = c.FocusBackground; c.Texture = c.Texture; c.Border = c.Border;
    c.ListBackground = c.ListBackground; c.PanelBackground = c.PanelBackground; c.PanelTexture = c.PanelTexture;
    c.PanelBorder = c.PanelBorder;
}

[Test] void APanelScrolls() {
    test.Load("scenes/text.xml");
    Panel@ c = scene.Find("Form").Get<Panel>();
    test.True(c.Valid && c.node.Has<Panel>());
    test.Mouse(Vec2(160, 90));
    test.Step();
    test.Wheel(-1);
    test.Step(30);
    test.True(c.ScrollOffset.Y > 0 && c.ScrollRange.Y > 0 && c.Scroll == PanelScroll::Vertical);
    c.Framed = c.Framed; c.Clip = c.Clip; c.ScrollOffset = c.ScrollOffset; c.ScrollbarWidth = c.ScrollbarWidth;
    c.ScrollbarColor = c.ScrollbarColor;
    c.Scroll = PanelScroll::None; c.Scroll = PanelScroll::Horizontal; c.Scroll = PanelScroll::Both;
}

int textSignals;
void CountTextSignal() { textSignals++; }
void CountChoice(int selected) { textSignals += selected; }

[Test] void FieldsOfTextField() {
    test.Load("scenes/text.xml");
    TextField@ c = scene.Find("Form/TextField").Get<TextField>();
    test.True(c.Valid && c.node.Has<TextField>());
    c.Changed.Connect(CountTextSignal);
    c.Submitted.Connect(CountTextSignal);
    c.StartEditing();
    test.Step();
    test.Type("abc");
    test.Step();
    test.Edit("Enter");
    test.Step();
    test.True(c.Text == "abc" && c.Editing && c.Focused && menus.Editing is c.node && textSignals == 2);
    c.SelectAll();
    test.Equal(c.SelectedText, "abc");
    c.StopEditing();
    c.Text = c.Text; c.Placeholder = c.Placeholder; c.MaxLength = c.MaxLength; c.Translate = c.Translate;
    c.Context = c.Context; c.Font = c.Font; c.FontSize = c.FontSize; c.Color = c.Color; c.Outline = c.Outline;
    c.OutlineColor = c.OutlineColor; c.Anchor = c.Anchor; c.Offset = c.Offset; c.Size = c.Size; c.Tint = c.Tint;
    c.Order = c.Order; c.Visible = c.Visible; c.Disabled = c.Disabled; c.Background = c.Background;
    c.FocusBackground = c.FocusBackground; c.Texture = c.Texture; c.Border = c.Border;
}

[Test] void FieldsOfDropdown() {
    test.Load("scenes/text.xml");
    Dropdown@ c = scene.Find("Form/Dropdown").Get<Dropdown>();
    test.True(c.Valid && c.node.Has<Dropdown>());
    c.Changed.Connect(CountChoice);
    test.True(c.Count == 3 && c.SelectedOption == "2" && !c.Open && !c.Focused);
    c.Press();
    test.True(c.Open);
    c.BindText("Open");
    test.Equal(c.ShownText, "Open");
    c.Text = c.Text; c.Literal = c.Literal; c.Options = c.Options; c.Selected = c.Selected; c.Rows = c.Rows;
    c.ListBackground = c.ListBackground; c.Plural = c.Plural; c.Markup = c.Markup; c.Translate = c.Translate;
    c.Context = c.Context; c.BoldFont = c.BoldFont; c.Font = c.Font; c.FontSize = c.FontSize; c.Color = c.Color;
    c.Outline = c.Outline; c.OutlineColor = c.OutlineColor; c.Anchor = c.Anchor; c.Offset = c.Offset; c.Size = c.Size;
    c.Tint = c.Tint; c.Order = c.Order; c.Visible = c.Visible; c.Disabled = c.Disabled; c.Background = c.Background;
    c.FocusBackground = c.FocusBackground; c.Texture = c.Texture; c.Border = c.Border;
}

[Test] void TextsAreTranslated() {
    test.Load("scenes/text.xml");
    test.True(settings.Locale == "en" && settings.Languages == "en de");
    settings.Locale = "de_AT";
    test.Equal(settings.Language, "de");
    test.True(tr("Open") == "Öffnen" && tr(text: "Open", context: "door") == "Offen");
    test.Equal(tr(text: "coin", plural: "coins", count: 2, context: ""), "Münzen");
    test.Equal(scene.Find("Form/Label").Get<Label>().ShownText, "Offen");
    test.Equal(EscapeMarkup(text: "[b]{x}"), "[[b]{{x}}");
}
