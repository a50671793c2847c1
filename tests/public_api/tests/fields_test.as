// Each field of scenes/fields.xml reads as it was written, and then as it was set. Runtime fields keep their types.
Node@ Loaded(const string &in name) {
    test.Load("scenes/fields.xml");
    return scene.Find(name);
}

[Test] void FieldsOfAIMover() {
    AIMover@ c = Loaded("AIMover").Get<AIMover>();
    test.True(c.Valid && c.node.Name == "AIMover");
    test.Equal(c.Target, scene.Find("Other")); test.Equal(c.StopDistance, 0.5); test.Equal(c.PickEnemies, true);
    test.Equal(c.Team, -1); test.Equal(c.SightRange, 12); test.Equal(c.NeedsSight, true);
    test.Equal(c.SightMask, 0xFFFFFFFF); test.Equal(c.CoverRange, 8); test.Equal(c.CellSize, 0.5);
    test.Equal(c.ThinkTime, 0.25);
    MoverGoal goal = c.Goal; Vec2 destination = c.Destination; bool atGoal = c.AtGoal; bool blocked = c.Blocked;
    bool seesTarget = c.SeesTarget; bool inCover = c.InCover;
    @c.Target = scene.Find("Menu"); c.StopDistance = 0.875; c.PickEnemies = false; c.Team = 4; c.SightRange = 18;
    c.NeedsSight = false; c.SightMask = 11; c.CoverRange = 17; c.CellSize = 0.875; c.ThinkTime = 0.5;
    test.Equal(c.Target, scene.Find("Menu")); test.Equal(c.StopDistance, 0.875); test.Equal(c.PickEnemies, false);
    test.Equal(c.Team, 4); test.Equal(c.SightRange, 18); test.Equal(c.NeedsSight, false); test.Equal(c.SightMask, 11);
    test.Equal(c.CoverRange, 17); test.Equal(c.CellSize, 0.875); test.Equal(c.ThinkTime, 0.5);
}

[Test] void FieldsOfAnimator() {
    Animator@ c = Loaded("Animator").Get<Animator>();
    test.True(c.Valid && c.node.Name == "Animator");
    test.Equal(c.Controller, "anim/actor.xml"); test.Equal(c.Clip, ""); test.Equal(c.Speed, 1);
    string current = c.Current; bool playing = c.Playing; float time = c.Time; float length = c.Length;
    c.Controller = ""; c.Clip = "NewClip"; c.Speed = 5;
    test.Equal(c.Controller, ""); test.Equal(c.Clip, "NewClip"); test.Equal(c.Speed, 5);
}

[Test] void FieldsOfBallistic() {
    Ballistic@ c = Loaded("Ballistic").Get<Ballistic>();
    test.True(c.Valid && c.node.Name == "Ballistic");
    test.Equal(c.Speed, 20); test.Equal(c.Damage, 1); test.Equal(c.Team, -1); test.Equal(c.GravityScale, 0);
    test.Equal(c.Knockback, 0); test.Equal(c.Range, 0); test.Equal(c.Mask, 0xFFFFFFFF);
    test.Equal(c.FriendlyFire, false);
    Node@ source = c.Source; Vec2 velocity = c.Velocity;
    c.Speed = 22; c.Damage = 4; c.Team = 3; c.GravityScale = 5; c.Knockback = 6; c.Range = 7; c.Mask = 11;
    c.FriendlyFire = true; @c.Source = c.node;
    test.Equal(c.Speed, 22); test.Equal(c.Damage, 4); test.Equal(c.Team, 3); test.Equal(c.GravityScale, 5);
    test.Equal(c.Knockback, 6); test.Equal(c.Range, 7); test.Equal(c.Mask, 11); test.Equal(c.FriendlyFire, true);
    test.Equal(c.Source, c.node);
}

[Test] void FieldsOfBar() {
    Bar@ c = Loaded("Bar").Get<Bar>();
    test.True(c.Valid && c.node.Name == "Bar");
    test.Equal(c.Value, 1); test.Equal(c.Max, 1); test.Equal(c.BindValue, "time.Now");
    test.Equal(c.BindMax, "time.Scale"); test.Equal(c.Direction, BarDirection::Right);
    test.Equal(c.Color, Color(0.36, 0.78, 0.42, 1)); test.Equal(c.Background, Color("#00000099"));
    test.Equal(c.Texture, "art/disc.png"); test.Equal(c.BackgroundTexture, "art/disc.png");
    test.Equal(c.Anchor, ScreenAnchor::None); test.Equal(c.Offset, Vec2(0, 0)); test.Equal(c.Size, Vec2(0, 0));
    test.Equal(c.Tint, Color("#ffffff")); test.Equal(c.Order, 0); test.Equal(c.Visible, true);
    float fraction = c.Fraction;
    c.Value = 3; c.Max = 4; c.BindValue = "NewBindValue"; c.BindMax = "NewBindMax"; c.Direction = BarDirection::Left;
    c.Color = Color(0.25, 0.5, 0.1875, 1); c.Background = Color(0.25, 0.5, 0.21875, 1); c.Texture = "";
    c.BackgroundTexture = ""; c.Anchor = ScreenAnchor::TopLeft; c.Offset = Vec2(12, 13); c.Size = Vec2(13, 14);
    c.Tint = Color(0.25, 0.5, 0.40625, 1); c.Order = 15; c.Visible = false;
    test.Equal(c.Value, 3); test.Equal(c.Max, 4); test.Equal(c.BindValue, "NewBindValue");
    test.Equal(c.BindMax, "NewBindMax"); test.Equal(c.Direction, BarDirection::Left);
    test.Equal(c.Color, Color(0.25, 0.5, 0.1875, 1)); test.Equal(c.Background, Color(0.25, 0.5, 0.21875, 1));
    test.Equal(c.Texture, ""); test.Equal(c.BackgroundTexture, ""); test.Equal(c.Anchor, ScreenAnchor::TopLeft);
    test.Equal(c.Offset, Vec2(12, 13)); test.Equal(c.Size, Vec2(13, 14));
    test.Equal(c.Tint, Color(0.25, 0.5, 0.40625, 1)); test.Equal(c.Order, 15); test.Equal(c.Visible, false);
}

[Test] void FieldsOfButton() {
    Button@ c = Loaded("Button").Get<Button>();
    test.True(c.Valid && c.node.Name == "Button");
    test.Equal(c.Text, "Hello"); test.Equal(c.Literal, false); test.Equal(c.Font, ""); test.Equal(c.FontSize, 16);
    test.Equal(c.Color, Color("#ffffff")); test.Equal(c.Outline, 0); test.Equal(c.OutlineColor, Color("#000000"));
    test.Equal(c.Anchor, ScreenAnchor::None); test.Equal(c.Offset, Vec2(0, 0)); test.Equal(c.Size, Vec2(0, 0));
    test.Equal(c.Tint, Color("#ffffff")); test.Equal(c.Order, 0); test.Equal(c.Visible, true);
    test.Equal(c.Disabled, false); test.Equal(c.Background, Color(0.2, 0.22, 0.29, 1));
    test.Equal(c.FocusBackground, Color(0.27, 0.42, 0.72, 1)); test.Equal(c.Texture, "art/disc.png");
    test.Equal(c.Border, 0);
    string shownText = c.ShownText; bool focused = c.Focused;
    c.Text = "NewText"; c.Literal = true; c.Font = "NewFont"; c.FontSize = 21; c.Color = Color(0.25, 0.5, 0.15625, 1);
    c.Outline = 7; c.OutlineColor = Color(0.25, 0.5, 0.21875, 1); c.Anchor = ScreenAnchor::TopLeft;
    c.Offset = Vec2(10, 11); c.Size = Vec2(11, 12); c.Tint = Color(0.25, 0.5, 0.34375, 1); c.Order = 13;
    c.Visible = false; c.Disabled = true; c.Background = Color(0.25, 0.5, 0.46875, 1);
    c.FocusBackground = Color(0.25, 0.5, 0.5, 1); c.Texture = ""; c.Border = 19;
    test.Equal(c.Text, "NewText"); test.Equal(c.Literal, true); test.Equal(c.Font, "NewFont");
    test.Equal(c.FontSize, 21); test.Equal(c.Color, Color(0.25, 0.5, 0.15625, 1)); test.Equal(c.Outline, 7);
    test.Equal(c.OutlineColor, Color(0.25, 0.5, 0.21875, 1)); test.Equal(c.Anchor, ScreenAnchor::TopLeft);
    test.Equal(c.Offset, Vec2(10, 11)); test.Equal(c.Size, Vec2(11, 12));
    test.Equal(c.Tint, Color(0.25, 0.5, 0.34375, 1)); test.Equal(c.Order, 13); test.Equal(c.Visible, false);
    test.Equal(c.Disabled, true); test.Equal(c.Background, Color(0.25, 0.5, 0.46875, 1));
    test.Equal(c.FocusBackground, Color(0.25, 0.5, 0.5, 1)); test.Equal(c.Texture, ""); test.Equal(c.Border, 19);
}

[Test] void FieldsOfCameraFollow2D() {
    CameraFollow2D@ c = Loaded("CameraFollow2D").Get<CameraFollow2D>();
    test.True(c.Valid && c.node.Name == "CameraFollow2D");
    test.Equal(c.Target, scene.Find("Other")); test.Equal(c.DeadZone, Vec2(0, 0)); test.Equal(c.Smoothing, 0.15);
    test.Equal(c.LookAhead, Vec2(0, 0));
    Vec2 focus = c.Focus;
    @c.Target = c.node; c.DeadZone = Vec2(3, 4); c.Smoothing = 0.35; c.LookAhead = Vec2(5, 6);
    test.Equal(c.Target, c.node); test.Equal(c.DeadZone, Vec2(3, 4)); test.Equal(c.Smoothing, 0.35);
    test.Equal(c.LookAhead, Vec2(5, 6));
}

[Test] void FieldsOfCheckpoint2D() {
    Checkpoint2D@ c = Loaded("Checkpoint2D").Get<Checkpoint2D>();
    test.True(c.Valid && c.node.Name == "Checkpoint2D");
    test.Equal(c.Shape, AreaShape::Rect); test.Equal(c.Size, Vec2(1, 1)); test.Equal(c.Offset, Vec2(0, 0));
    test.Equal(c.Active, true); test.Equal(c.Tag, "Player"); test.Equal(c.SpawnPoint, scene.Find("Other"));
    test.Equal(c.Priority, 0); test.Equal(c.Once, false);
    c.Shape = AreaShape::Circle; c.Size = Vec2(3, 4); c.Offset = Vec2(4, 5); c.Active = false; c.Tag = "NewTag";
    @c.SpawnPoint = c.node; c.Priority = 8; c.Once = true;
    test.Equal(c.Shape, AreaShape::Circle); test.Equal(c.Size, Vec2(3, 4)); test.Equal(c.Offset, Vec2(4, 5));
    test.Equal(c.Active, false); test.Equal(c.Tag, "NewTag"); test.Equal(c.SpawnPoint, c.node);
    test.Equal(c.Priority, 8); test.Equal(c.Once, true);
}

[Test] void FieldsOfCollider2D() {
    Collider2D@ c = Loaded("Collider2D").Get<Collider2D>();
    test.True(c.Valid && c.node.Name == "Collider2D");
    test.Equal(c.Shape, ColliderShape::Box); test.Equal(c.Size, Vec2(1, 1)); test.Equal(c.Offset, Vec2(0, 0));
    test.Equal(c.Rotation, 0); test.Equal(c.Friction, 0.4); test.Equal(c.Restitution, 0); test.Equal(c.Density, 1);
    test.Equal(c.Sensor, false); test.Equal(c.OneWay, false); test.Equal(c.Layer, 1); test.Equal(c.Mask, 0xFFFFFFFF);
    c.Shape = ColliderShape::Circle; c.Size = Vec2(3, 4); c.Offset = Vec2(4, 5); c.Rotation = 5;
    array<Vec2> points = {Vec2(0, 0), Vec2(2, 0), Vec2(2, 3), Vec2(0, 3)}; c.Points = points; c.Friction = 0.725;
    c.Restitution = 8; c.Density = 10; c.Sensor = true; c.OneWay = true; c.Layer = 13; c.Mask = 16;
    test.Equal(c.Shape, ColliderShape::Circle); test.Equal(c.Size, Vec2(3, 4)); test.Equal(c.Offset, Vec2(4, 5));
    test.Equal(c.Rotation, 5); test.True(c.Points == points); test.Equal(c.Friction, 0.725);
    test.Equal(c.Restitution, 8); test.Equal(c.Density, 10); test.Equal(c.Sensor, true); test.Equal(c.OneWay, true);
    test.Equal(c.Layer, 13); test.Equal(c.Mask, 16);
}

[Test] void FieldsOfContactProbe2D() {
    ContactProbe2D@ c = Loaded("ContactProbe2D").Get<ContactProbe2D>();
    test.True(c.Valid && c.node.Name == "ContactProbe2D");
    test.Equal(c.RayCount, 3); test.Equal(c.RayOffset, 0); test.Equal(c.RayLength, 0.05);
    test.Equal(c.Detect, ProbeDetect::Any); test.Equal(c.Against, ProbeAgainst::Anything); test.Equal(c.Tag, "Player");
    test.Equal(c.Mask, 0xFFFFFFFF); test.Equal(c.Space, ProbeSpace::Global);
    c.RayCount = 5; c.RayOffset = 3; c.RayLength = 0.2; c.Detect = ProbeDetect::All; c.Against = ProbeAgainst::Object;
    c.Tag = "NewTag"; c.Mask = 11; c.Space = ProbeSpace::Node;
    test.Equal(c.RayCount, 5); test.Equal(c.RayOffset, 3); test.Equal(c.RayLength, 0.2);
    test.Equal(c.Detect, ProbeDetect::All); test.Equal(c.Against, ProbeAgainst::Object); test.Equal(c.Tag, "NewTag");
    test.Equal(c.Mask, 11); test.Equal(c.Space, ProbeSpace::Node);
}

[Test] void FieldsOfControlSource() {
    ControlSource@ c = Loaded("ControlSource").Get<ControlSource>();
    test.True(c.Valid && c.node.Name == "ControlSource");
    test.Equal(c.Driver, Driver::AI); test.Equal(c.MoveAction, "Move"); test.Equal(c.MoveYAction, "MoveY");
    test.Equal(c.JumpAction, "Jump");
    c.Driver = Driver::Player; c.MoveAction = "NewMoveAction"; c.MoveYAction = "NewMoveYAction";
    c.JumpAction = "NewJumpAction";
    test.Equal(c.Driver, Driver::Player); test.Equal(c.MoveAction, "NewMoveAction");
    test.Equal(c.MoveYAction, "NewMoveYAction"); test.Equal(c.JumpAction, "NewJumpAction");
}

[Test] void FieldsOfHealth() {
    Health@ c = Loaded("Health").Get<Health>();
    test.True(c.Valid && c.node.Name == "Health");
    test.Equal(c.Max, 10); test.Equal(c.Hp, 10); test.Equal(c.Team, 0); test.Equal(c.InvulnTime, 0);
    test.Equal(c.DestroyOnDeath, false); test.Equal(c.DespawnOnDeath, false);
    bool dead = c.Dead; bool invulnerable = c.Invulnerable;
    c.Max = 20; c.Hp = 13; c.Team = 4; c.InvulnTime = 5; c.DestroyOnDeath = true; c.DespawnOnDeath = true;
    test.Equal(c.Max, 20); test.Equal(c.Hp, 13); test.Equal(c.Team, 4); test.Equal(c.InvulnTime, 5);
    test.Equal(c.DestroyOnDeath, true); test.Equal(c.DespawnOnDeath, true);
}

[Test] void FieldsOfHitbox2D() {
    Hitbox2D@ c = Loaded("Hitbox2D").Get<Hitbox2D>();
    test.True(c.Valid && c.node.Name == "Hitbox2D");
    test.Equal(c.Shape, AreaShape::Rect); test.Equal(c.Size, Vec2(1, 1)); test.Equal(c.Offset, Vec2(0, 0));
    test.Equal(c.Active, true); test.Equal(c.Damage, 1); test.Equal(c.Team, -1); test.Equal(c.FriendlyFire, false);
    test.Equal(c.Knockback, Vec2(0, 0)); test.Equal(c.KnockbackFromCenter, false);
    test.Equal(c.Policy, HitPolicy::OnEnter); test.Equal(c.Period, 0.5);
    c.Shape = AreaShape::Circle; c.Size = Vec2(3, 4); c.Offset = Vec2(4, 5); c.Active = false; c.Damage = 7; c.Team = 6;
    c.FriendlyFire = true; c.Knockback = Vec2(9, 10); c.KnockbackFromCenter = true;
    c.Policy = HitPolicy::OncePerActivation; c.Period = 0.875;
    test.Equal(c.Shape, AreaShape::Circle); test.Equal(c.Size, Vec2(3, 4)); test.Equal(c.Offset, Vec2(4, 5));
    test.Equal(c.Active, false); test.Equal(c.Damage, 7); test.Equal(c.Team, 6); test.Equal(c.FriendlyFire, true);
    test.Equal(c.Knockback, Vec2(9, 10)); test.Equal(c.KnockbackFromCenter, true);
    test.Equal(c.Policy, HitPolicy::OncePerActivation); test.Equal(c.Period, 0.875);
}

[Test] void FieldsOfHurtbox2D() {
    Hurtbox2D@ c = Loaded("Hurtbox2D").Get<Hurtbox2D>();
    test.True(c.Valid && c.node.Name == "Hurtbox2D");
    test.Equal(c.Shape, AreaShape::Rect); test.Equal(c.Size, Vec2(1, 1)); test.Equal(c.Offset, Vec2(0, 0));
    test.Equal(c.Active, true); test.Equal(c.Multiplier, 1);
    c.Shape = AreaShape::Circle; c.Size = Vec2(3, 4); c.Offset = Vec2(4, 5); c.Active = false; @c.Health = c.node;
    c.Multiplier = 8;
    test.Equal(c.Shape, AreaShape::Circle); test.Equal(c.Size, Vec2(3, 4)); test.Equal(c.Offset, Vec2(4, 5));
    test.Equal(c.Active, false); test.Equal(c.Health, c.node); test.Equal(c.Multiplier, 8);
}

[Test] void FieldsOfImage() {
    Image@ c = Loaded("Image").Get<Image>();
    test.True(c.Valid && c.node.Name == "Image");
    test.Equal(c.Texture, "art/disc.png"); test.Equal(c.Frame, 0); test.Equal(c.FrameSize, Vec2(0, 0));
    test.Equal(c.Blend, BlendMode::Mix); test.Equal(c.Shader, "art/plain.frag");
    test.Equal(c.Anchor, ScreenAnchor::None); test.Equal(c.Offset, Vec2(0, 0)); test.Equal(c.Size, Vec2(0, 0));
    test.Equal(c.Tint, Color("#ffffff")); test.Equal(c.Order, 0); test.Equal(c.Visible, true);
    c.Texture = ""; c.Frame = 3; c.FrameSize = Vec2(4, 5); c.Blend = BlendMode::Add; c.Shader = "";
    c.Anchor = ScreenAnchor::TopLeft; c.Offset = Vec2(8, 9); c.Size = Vec2(9, 10);
    c.Tint = Color(0.25, 0.5, 0.28125, 1); c.Order = 11; c.Visible = false;
    test.Equal(c.Texture, ""); test.Equal(c.Frame, 3); test.Equal(c.FrameSize, Vec2(4, 5));
    test.Equal(c.Blend, BlendMode::Add); test.Equal(c.Shader, ""); test.Equal(c.Anchor, ScreenAnchor::TopLeft);
    test.Equal(c.Offset, Vec2(8, 9)); test.Equal(c.Size, Vec2(9, 10)); test.Equal(c.Tint, Color(0.25, 0.5, 0.28125, 1));
    test.Equal(c.Order, 11); test.Equal(c.Visible, false);
}

[Test] void FieldsOfJoint2D() {
    Joint2D@ c = Loaded("Joint2D").Get<Joint2D>();
    test.True(c.Valid && c.node.Name == "Joint2D");
    test.Equal(c.Type, JointType::Distance); test.Equal(c.Other, scene.Find("Other"));
    test.Equal(c.Anchor, Vec2(0, 0)); test.Equal(c.OtherAnchor, Vec2(0, 0)); test.Equal(c.Axis, Vec2(1, 0));
    test.Equal(c.Length, 0); test.Equal(c.Frequency, 0); test.Equal(c.DampingRatio, 0.7); test.Equal(c.Limit, false);
    test.Equal(c.Lower, 0); test.Equal(c.Upper, 0); test.Equal(c.MotorSpeed, 0); test.Equal(c.MotorForce, 0);
    test.Equal(c.CollideConnected, false);
    c.Type = JointType::Revolute; @c.Other = scene.Find("Menu"); c.Anchor = Vec2(4, 5); c.OtherAnchor = Vec2(5, 6);
    c.Axis = Vec2(6, 7); c.Length = 7; c.Frequency = 8; c.DampingRatio = 1.175; c.Limit = true; c.Lower = 11;
    c.Upper = 12; c.MotorSpeed = 13; c.MotorForce = 14; c.CollideConnected = true;
    test.Equal(c.Type, JointType::Revolute); test.Equal(c.Other, scene.Find("Menu")); test.Equal(c.Anchor, Vec2(4, 5));
    test.Equal(c.OtherAnchor, Vec2(5, 6)); test.Equal(c.Axis, Vec2(6, 7)); test.Equal(c.Length, 7);
    test.Equal(c.Frequency, 8); test.Equal(c.DampingRatio, 1.175); test.Equal(c.Limit, true); test.Equal(c.Lower, 11);
    test.Equal(c.Upper, 12); test.Equal(c.MotorSpeed, 13); test.Equal(c.MotorForce, 14);
    test.Equal(c.CollideConnected, true);
}

[Test] void FieldsOfKillZone2D() {
    KillZone2D@ c = Loaded("KillZone2D").Get<KillZone2D>();
    test.True(c.Valid && c.node.Name == "KillZone2D");
    test.Equal(c.Shape, AreaShape::Rect); test.Equal(c.Size, Vec2(1, 1)); test.Equal(c.Offset, Vec2(0, 0));
    test.Equal(c.Active, true); test.Equal(c.Tag, "Player");
    c.Shape = AreaShape::Circle; c.Size = Vec2(3, 4); c.Offset = Vec2(4, 5); c.Active = false; c.Tag = "NewTag";
    test.Equal(c.Shape, AreaShape::Circle); test.Equal(c.Size, Vec2(3, 4)); test.Equal(c.Offset, Vec2(4, 5));
    test.Equal(c.Active, false); test.Equal(c.Tag, "NewTag");
}

[Test] void FieldsOfLabel() {
    Label@ c = Loaded("Label").Get<Label>();
    test.True(c.Valid && c.node.Name == "Label");
    test.Equal(c.Text, "Hello"); test.Equal(c.Literal, false); test.Equal(c.Font, ""); test.Equal(c.FontSize, 16);
    test.Equal(c.Color, Color("#ffffff")); test.Equal(c.Outline, 0); test.Equal(c.OutlineColor, Color("#000000"));
    test.Equal(c.Anchor, ScreenAnchor::None); test.Equal(c.Offset, Vec2(0, 0)); test.Equal(c.Size, Vec2(0, 0));
    test.Equal(c.Tint, Color("#ffffff")); test.Equal(c.Order, 0); test.Equal(c.Visible, true);
    test.Equal(c.Align, HorizontalAlign::Auto); test.Equal(c.VerticalAlign, VerticalAlign::Auto);
    test.Equal(c.Wrap, true); test.Equal(c.RevealSpeed, 0);
    string shownText = c.ShownText; bool revealing = c.Revealing;
    c.Text = "NewText"; c.Literal = true; c.Font = "NewFont"; c.FontSize = 21; c.Color = Color(0.25, 0.5, 0.15625, 1);
    c.Outline = 7; c.OutlineColor = Color(0.25, 0.5, 0.21875, 1); c.Anchor = ScreenAnchor::TopLeft;
    c.Offset = Vec2(10, 11); c.Size = Vec2(11, 12); c.Tint = Color(0.25, 0.5, 0.34375, 1); c.Order = 13;
    c.Visible = false; c.Align = HorizontalAlign::Left; c.VerticalAlign = VerticalAlign::Top; c.Wrap = false;
    c.RevealSpeed = 18;
    test.Equal(c.Text, "NewText"); test.Equal(c.Literal, true); test.Equal(c.Font, "NewFont");
    test.Equal(c.FontSize, 21); test.Equal(c.Color, Color(0.25, 0.5, 0.15625, 1)); test.Equal(c.Outline, 7);
    test.Equal(c.OutlineColor, Color(0.25, 0.5, 0.21875, 1)); test.Equal(c.Anchor, ScreenAnchor::TopLeft);
    test.Equal(c.Offset, Vec2(10, 11)); test.Equal(c.Size, Vec2(11, 12));
    test.Equal(c.Tint, Color(0.25, 0.5, 0.34375, 1)); test.Equal(c.Order, 13); test.Equal(c.Visible, false);
    test.Equal(c.Align, HorizontalAlign::Left); test.Equal(c.VerticalAlign, VerticalAlign::Top);
    test.Equal(c.Wrap, false); test.Equal(c.RevealSpeed, 18);
}

[Test] void FieldsOfLifetime() {
    Lifetime@ c = Loaded("Lifetime").Get<Lifetime>();
    test.True(c.Valid && c.node.Name == "Lifetime");
    test.Equal(c.Seconds, 1); test.Equal(c.Unscaled, false); test.Equal(c.Despawn, false);
    float remaining = c.Remaining;
    c.Seconds = 3; c.Unscaled = true; c.Despawn = true;
    test.Equal(c.Seconds, 3); test.Equal(c.Unscaled, true); test.Equal(c.Despawn, true);
}

[Test] void FieldsOfSavePosition() {
    SavePosition@ c = Loaded("SavePosition").Get<SavePosition>();
    test.True(c.Valid && c.node.Name == "SavePosition" && c.OnReturn);
    c.OnReturn = false;
    test.False(c.OnReturn);
}

[Test] void FieldsOfSignalConnection() {
    SignalConnection@ c = Loaded("SignalConnection").Get<SignalConnection>();
    test.True(c.Valid && c.node.Name == "SignalConnection" && c.Enabled);
    test.Equal(c.Signal, "Button.Pressed"); test.Equal(c.Target, c.node); test.Equal(c.Method, "Hear");
    c.Signal = "button.pressed"; @c.Target = null; c.Method = "HearTwice"; c.Enabled = true;
    c.node.Get<Button>().Press();
    test.Step(1);
    test.Equal(c.node.Get<Listener>().heard, 2);
}

[Test] void FieldsOfMenu() {
    Menu@ c = Loaded("Menu").Get<Menu>();
    test.True(c.Valid && c.node.Name == "Menu");
    test.Equal(c.Active, true); test.Equal(c.Wrap, true);
    @c.Focus = c.node; c.Active = false; c.Wrap = false;
    test.Equal(c.Focus, c.node); test.Equal(c.Active, false); test.Equal(c.Wrap, false);
}

[Test] void FieldsOfMotion2D() {
    Motion2D@ c = Loaded("Motion2D").Get<Motion2D>();
    test.True(c.Valid && c.node.Name == "Motion2D");
    test.Equal(c.Mode, MotionMode::Platformer); test.Equal(c.MaxSpeed, 6); test.Equal(c.Acceleration, 60);
    test.Equal(c.Deceleration, 60); test.Equal(c.AirControl, 0.6); test.Equal(c.GravityScale, 1);
    test.Equal(c.MaxFallSpeed, 25); test.Equal(c.JumpHeight, 2); test.Equal(c.JumpSpeed, 0);
    test.Equal(c.JumpCutMultiplier, 0.5); test.Equal(c.CoyoteTime, 0.1); test.Equal(c.JumpBuffer, 0.1);
    test.Equal(c.AirJumps, 0); test.Equal(c.AirJumpBoost, 1); test.Equal(c.UpDirection, Vec2(0, -1));
    test.Equal(c.MaxSlope, 46); test.Equal(c.SnapToGround, 0.2); test.Equal(c.StepHeight, 0.3);
    test.Equal(c.SafeMargin, 0.01); test.Equal(c.LedgeClimb, 0); test.Equal(c.ClimbTime, 0.25);
    test.Equal(c.MovingPlatforms, true); test.Equal(c.PlatformOnLeave, PlatformLeave::Keep);
    test.Equal(c.PushBodies, true); test.Equal(c.IgnoreOneWay, false); test.Equal(c.FaceMovement, false);
    Vec2 velocity = c.Velocity; bool grounded = c.Grounded; bool onWall = c.OnWall; bool onCeiling = c.OnCeiling;
    Vec2 wallNormal = c.WallNormal; Vec2 floorNormal = c.FloorNormal; float floorAngle = c.FloorAngle;
    Node@ floor = c.Floor; bool climbing = c.Climbing; bool dashing = c.Dashing; bool canJump = c.CanJump;
    bool jumpPending = c.JumpPending;
    c.Mode = MotionMode::TopDown; c.MaxSpeed = 9; c.Acceleration = 64; c.Deceleration = 65; c.AirControl = 1.025;
    c.GravityScale = 8; c.MaxFallSpeed = 33; c.JumpHeight = 11; c.JumpSpeed = 10; c.JumpCutMultiplier = 0.875;
    c.CoyoteTime = 0.275; c.JumpBuffer = 0.275; c.AirJumps = 14; c.AirJumpBoost = 16; c.UpDirection = Vec2(16, 17);
    c.MaxSlope = 63; c.SnapToGround = 0.425; c.StepHeight = 0.575; c.SafeMargin = 0.14; c.LedgeClimb = 21;
    c.ClimbTime = 0.5; c.MovingPlatforms = false; c.PlatformOnLeave = PlatformLeave::Drop; c.PushBodies = false;
    c.IgnoreOneWay = true; c.FaceMovement = true; c.Velocity = Vec2(3, -4);
    test.Equal(c.Mode, MotionMode::TopDown); test.Equal(c.MaxSpeed, 9); test.Equal(c.Acceleration, 64);
    test.Equal(c.Deceleration, 65); test.Equal(c.AirControl, 1.025); test.Equal(c.GravityScale, 8);
    test.Equal(c.MaxFallSpeed, 33); test.Equal(c.JumpHeight, 11); test.Equal(c.JumpSpeed, 10);
    test.Equal(c.JumpCutMultiplier, 0.875); test.Equal(c.CoyoteTime, 0.275); test.Equal(c.JumpBuffer, 0.275);
    test.Equal(c.AirJumps, 14); test.Equal(c.AirJumpBoost, 16); test.Equal(c.UpDirection, Vec2(16, 17));
    test.Equal(c.MaxSlope, 63); test.Equal(c.SnapToGround, 0.425); test.Equal(c.StepHeight, 0.575);
    test.Equal(c.SafeMargin, 0.14); test.Equal(c.LedgeClimb, 21); test.Equal(c.ClimbTime, 0.5);
    test.Equal(c.MovingPlatforms, false); test.Equal(c.PlatformOnLeave, PlatformLeave::Drop);
    test.Equal(c.PushBodies, false); test.Equal(c.IgnoreOneWay, true); test.Equal(c.FaceMovement, true);
    test.Equal(c.Velocity, Vec2(3, -4));
}

[Test] void FieldsOfPanel() {
    Panel@ c = Loaded("Panel").Get<Panel>();
    test.True(c.Valid && c.node.Name == "Panel");
    test.Equal(c.Layout, PanelLayout::None); test.Equal(c.Columns, 2); test.Equal(c.Spacing, 4);
    test.Equal(c.Padding, Vec2(0, 0)); test.Equal(c.Align, HorizontalAlign::Auto);
    test.Equal(c.VerticalAlign, VerticalAlign::Auto); test.Equal(c.Background, Color("#00000000"));
    test.Equal(c.Texture, "art/disc.png"); test.Equal(c.Border, 0); test.Equal(c.Anchor, ScreenAnchor::None);
    test.Equal(c.Offset, Vec2(0, 0)); test.Equal(c.Size, Vec2(0, 0)); test.Equal(c.Tint, Color("#ffffff"));
    test.Equal(c.Order, 0); test.Equal(c.Visible, true);
    c.Layout = PanelLayout::Row; c.Columns = 5; c.Spacing = 8; c.Padding = Vec2(5, 6); c.Align = HorizontalAlign::Left;
    c.VerticalAlign = VerticalAlign::Top; c.Background = Color(0.25, 0.5, 0.21875, 1); c.Texture = ""; c.Border = 10;
    c.Anchor = ScreenAnchor::TopLeft; c.Offset = Vec2(12, 13); c.Size = Vec2(13, 14);
    c.Tint = Color(0.25, 0.5, 0.40625, 1); c.Order = 15; c.Visible = false;
    test.Equal(c.Layout, PanelLayout::Row); test.Equal(c.Columns, 5); test.Equal(c.Spacing, 8);
    test.Equal(c.Padding, Vec2(5, 6)); test.Equal(c.Align, HorizontalAlign::Left);
    test.Equal(c.VerticalAlign, VerticalAlign::Top); test.Equal(c.Background, Color(0.25, 0.5, 0.21875, 1));
    test.Equal(c.Texture, ""); test.Equal(c.Border, 10); test.Equal(c.Anchor, ScreenAnchor::TopLeft);
    test.Equal(c.Offset, Vec2(12, 13)); test.Equal(c.Size, Vec2(13, 14));
    test.Equal(c.Tint, Color(0.25, 0.5, 0.40625, 1)); test.Equal(c.Order, 15); test.Equal(c.Visible, false);
}

[Test] void FieldsOfParallax() {
    Parallax@ c = Loaded("Parallax").Get<Parallax>();
    test.True(c.Valid && c.node.Name == "Parallax");
    test.Equal(c.Factor, Vec2(0.5, 0.5)); test.Equal(c.Repeat, Vec2(0, 0));
    c.Factor = Vec2(2, 3); c.Repeat = Vec2(3, 4);
    test.Equal(c.Factor, Vec2(2, 3)); test.Equal(c.Repeat, Vec2(3, 4));
}

[Test] void FieldsOfParticles2D() {
    Particles2D@ c = Loaded("Particles2D").Get<Particles2D>();
    test.True(c.Valid && c.node.Name == "Particles2D");
    test.Equal(c.Emitting, true); test.Equal(c.Rate, 0); test.Equal(c.Burst, 0); test.Equal(c.MaxParticles, 256);
    test.Equal(c.Lifetime, 1); test.Equal(c.Speed, 2); test.Equal(c.Direction, -90); test.Equal(c.Spread, 360);
    test.Equal(c.Variation, 0.3); test.Equal(c.Area, Vec2(0, 0)); test.Equal(c.Gravity, Vec2(0, 0));
    test.Equal(c.Damping, 0); test.Equal(c.Spin, 0); test.Equal(c.StartSize, 0.2); test.Equal(c.EndSize, 0.2);
    test.Equal(c.StartColor, Color("#ffffff")); test.Equal(c.EndColor, Color("#ffffff00"));
    test.Equal(c.Texture, "art/disc.png"); test.Equal(c.Columns, 1); test.Equal(c.Blend, BlendMode::Mix);
    test.Equal(c.Order, 0); test.Equal(c.Local, false);
    int count = c.Count;
    c.Emitting = false; c.Rate = 3; c.Burst = 4; c.MaxParticles = 261; c.Lifetime = 7; c.Speed = 9; c.Direction = -82;
    c.Spread = 45; c.Variation = 0.575; c.Area = Vec2(11, 12); c.Gravity = Vec2(12, 13); c.Damping = 13; c.Spin = 14;
    c.StartSize = 0.425; c.EndSize = 0.425; c.StartColor = Color(0.25, 0.5, 0.5, 1);
    c.EndColor = Color(0.25, 0.5, 0.53125, 1); c.Texture = ""; c.Columns = 21; c.Blend = BlendMode::Add; c.Order = 22;
    c.Local = true;
    test.Equal(c.Emitting, false); test.Equal(c.Rate, 3); test.Equal(c.Burst, 4); test.Equal(c.MaxParticles, 261);
    test.Equal(c.Lifetime, 7); test.Equal(c.Speed, 9); test.Equal(c.Direction, -82); test.Equal(c.Spread, 45);
    test.Equal(c.Variation, 0.575); test.Equal(c.Area, Vec2(11, 12)); test.Equal(c.Gravity, Vec2(12, 13));
    test.Equal(c.Damping, 13); test.Equal(c.Spin, 14); test.Equal(c.StartSize, 0.425); test.Equal(c.EndSize, 0.425);
    test.Equal(c.StartColor, Color(0.25, 0.5, 0.5, 1)); test.Equal(c.EndColor, Color(0.25, 0.5, 0.53125, 1));
    test.Equal(c.Texture, ""); test.Equal(c.Columns, 21); test.Equal(c.Blend, BlendMode::Add); test.Equal(c.Order, 22);
    test.Equal(c.Local, true);
}

[Test] void FieldsOfPickup2D() {
    Pickup2D@ c = Loaded("Pickup2D").Get<Pickup2D>();
    test.True(c.Valid && c.node.Name == "Pickup2D");
    test.Equal(c.Shape, AreaShape::Rect); test.Equal(c.Size, Vec2(1, 1)); test.Equal(c.Offset, Vec2(0, 0));
    test.Equal(c.Active, true); test.Equal(c.Tag, "Player"); test.Equal(c.Once, true); test.Equal(c.Despawn, false);
    c.Shape = AreaShape::Circle; c.Size = Vec2(3, 4); c.Offset = Vec2(4, 5); c.Active = false; c.Tag = "NewTag";
    c.Once = false; c.Despawn = true;
    test.Equal(c.Shape, AreaShape::Circle); test.Equal(c.Size, Vec2(3, 4)); test.Equal(c.Offset, Vec2(4, 5));
    test.Equal(c.Active, false); test.Equal(c.Tag, "NewTag"); test.Equal(c.Once, false); test.Equal(c.Despawn, true);
}

[Test] void FieldsOfRangedWeapon() {
    RangedWeapon@ c = Loaded("RangedWeapon").Get<RangedWeapon>();
    test.True(c.Valid && c.node.Name == "RangedWeapon");
    test.Equal(c.Projectile, "prefabs/shot.xml"); test.Equal(c.Rate, 2); test.Equal(c.Range, 10);
    test.Equal(c.Spread, 0); test.Equal(c.LaunchSpeed, 0); test.Equal(c.Targeting, WeaponTargeting::Auto);
    test.Equal(c.Team, -1); test.Equal(c.AutoFire, true); test.Equal(c.NeedsSight, true);
    test.Equal(c.SightMask, 0xFFFFFFFF);
    Node@ target = c.Target; Vec2 aim = c.Aim; bool canFire = c.CanFire; float cooldown = c.Cooldown;
    c.Projectile = ""; c.Rate = 5; c.Range = 14; c.Spread = 5; c.LaunchSpeed = 6; c.Targeting = WeaponTargeting::Mover;
    c.Team = 7; c.AutoFire = false; c.NeedsSight = false; c.SightMask = 14;
    test.Equal(c.Projectile, ""); test.Equal(c.Rate, 5); test.Equal(c.Range, 14); test.Equal(c.Spread, 5);
    test.Equal(c.LaunchSpeed, 6); test.Equal(c.Targeting, WeaponTargeting::Mover); test.Equal(c.Team, 7);
    test.Equal(c.AutoFire, false); test.Equal(c.NeedsSight, false); test.Equal(c.SightMask, 14);
}

[Test] void FieldsOfRayCast2D() {
    RayCast2D@ c = Loaded("RayCast2D").Get<RayCast2D>();
    test.True(c.Valid && c.node.Name == "RayCast2D");
    test.Equal(c.Target, Vec2(0, 1)); test.Equal(c.Mask, 0xFFFFFFFF);
    bool colliding = c.Colliding; Node@ other = c.Other; Vec2 point = c.Point; Vec2 normal = c.Normal;
    c.Target = Vec2(2, 3); c.Mask = 6;
    test.Equal(c.Target, Vec2(2, 3)); test.Equal(c.Mask, 6);
}

[Test] void FieldsOfRespawn() {
    Respawn@ c = Loaded("Respawn").Get<Respawn>();
    test.True(c.Valid && c.node.Name == "Respawn");
    test.Equal(c.Delay, 0.5); test.Equal(c.RestoreHealth, true); test.Equal(c.Persist, false);
    bool waiting = c.Waiting; Vec2 point = c.Point;
    c.Delay = 0.875; c.RestoreHealth = false; c.Persist = true;
    test.Equal(c.Delay, 0.875); test.Equal(c.RestoreHealth, false); test.Equal(c.Persist, true);
}

[Test] void FieldsOfRigidBody2D() {
    RigidBody2D@ c = Loaded("RigidBody2D").Get<RigidBody2D>();
    test.True(c.Valid && c.node.Name == "RigidBody2D");
    test.Equal(c.Type, BodyType::Dynamic); test.Equal(c.GravityScale, 1); test.Equal(c.FixedRotation, false);
    test.Equal(c.Bullet, false); test.Equal(c.LinearDamping, 0); test.Equal(c.AngularDamping, 0);
    test.Equal(c.Velocity, Vec2(0, 0)); test.Equal(c.AngularVelocity, 0);
    float mass = c.Mass;
    c.Type = BodyType::Static; c.GravityScale = 4; c.FixedRotation = true; c.Bullet = true; c.LinearDamping = 6;
    c.AngularDamping = 7; c.Velocity = Vec2(8, 9); c.AngularVelocity = 9;
    test.Equal(c.Type, BodyType::Static); test.Equal(c.GravityScale, 4); test.Equal(c.FixedRotation, true);
    test.Equal(c.Bullet, true); test.Equal(c.LinearDamping, 6); test.Equal(c.AngularDamping, 7);
    test.Equal(c.Velocity, Vec2(8, 9)); test.Equal(c.AngularVelocity, 9);
}

[Test] void FieldsOfSlider() {
    Slider@ c = Loaded("Slider").Get<Slider>();
    test.True(c.Valid && c.node.Name == "Slider");
    test.Equal(c.Value, 0); test.Equal(c.Min, 0); test.Equal(c.Max, 1); test.Equal(c.Step, 0.1);
    test.Equal(c.Text, "Hello"); test.Equal(c.Literal, false); test.Equal(c.Font, ""); test.Equal(c.FontSize, 16);
    test.Equal(c.Color, Color("#ffffff")); test.Equal(c.Outline, 0); test.Equal(c.OutlineColor, Color("#000000"));
    test.Equal(c.Anchor, ScreenAnchor::None); test.Equal(c.Offset, Vec2(0, 0)); test.Equal(c.Size, Vec2(0, 0));
    test.Equal(c.Tint, Color("#ffffff")); test.Equal(c.Order, 0); test.Equal(c.Visible, true);
    test.Equal(c.Disabled, false); test.Equal(c.Background, Color(0.2, 0.22, 0.29, 1));
    test.Equal(c.FocusBackground, Color(0.27, 0.42, 0.72, 1)); test.Equal(c.Texture, "art/disc.png");
    test.Equal(c.Border, 0);
    string shownText = c.ShownText; bool focused = c.Focused;
    c.Value = 2; c.Min = 3; c.Max = 5; c.Step = 0.275; c.Text = "NewText"; c.Literal = true; c.Font = "NewFont";
    c.FontSize = 25; c.Color = Color(0.25, 0.5, 0.28125, 1); c.Outline = 11;
    c.OutlineColor = Color(0.25, 0.5, 0.34375, 1); c.Anchor = ScreenAnchor::TopLeft; c.Offset = Vec2(14, 15);
    c.Size = Vec2(15, 16); c.Tint = Color(0.25, 0.5, 0.46875, 1); c.Order = 17; c.Visible = false; c.Disabled = true;
    c.Background = Color(0.25, 0.5, 0.59375, 1); c.FocusBackground = Color(0.25, 0.5, 0.625, 1); c.Texture = "";
    c.Border = 23;
    test.Equal(c.Value, 2); test.Equal(c.Min, 3); test.Equal(c.Max, 5); test.Equal(c.Step, 0.275);
    test.Equal(c.Text, "NewText"); test.Equal(c.Literal, true); test.Equal(c.Font, "NewFont");
    test.Equal(c.FontSize, 25); test.Equal(c.Color, Color(0.25, 0.5, 0.28125, 1)); test.Equal(c.Outline, 11);
    test.Equal(c.OutlineColor, Color(0.25, 0.5, 0.34375, 1)); test.Equal(c.Anchor, ScreenAnchor::TopLeft);
    test.Equal(c.Offset, Vec2(14, 15)); test.Equal(c.Size, Vec2(15, 16));
    test.Equal(c.Tint, Color(0.25, 0.5, 0.46875, 1)); test.Equal(c.Order, 17); test.Equal(c.Visible, false);
    test.Equal(c.Disabled, true); test.Equal(c.Background, Color(0.25, 0.5, 0.59375, 1));
    test.Equal(c.FocusBackground, Color(0.25, 0.5, 0.625, 1)); test.Equal(c.Texture, ""); test.Equal(c.Border, 23);
}

[Test] void FieldsOfSoundEmitter2D() {
    SoundEmitter2D@ c = Loaded("SoundEmitter2D").Get<SoundEmitter2D>();
    test.True(c.Valid && c.node.Name == "SoundEmitter2D");
    test.Equal(c.Event, "Coin"); test.Equal(c.Playing, true); test.Equal(c.Volume, 1); test.Equal(c.Pitch, 1);
    c.Event = ""; c.Playing = false; c.Volume = 0.5; c.Pitch = 6;
    test.Equal(c.Event, ""); test.Equal(c.Playing, false); test.Equal(c.Volume, 0.5); test.Equal(c.Pitch, 6);
}

[Test] void FieldsOfSpriteRenderer() {
    SpriteRenderer@ c = Loaded("SpriteRenderer").Get<SpriteRenderer>();
    test.True(c.Valid && c.node.Name == "SpriteRenderer");
    test.Equal(c.Texture, "art/disc.png"); test.Equal(c.Size, Vec2(0, 0)); test.Equal(c.Pivot, Vec2(0.5, 0.5));
    test.Equal(c.Offset, Vec2(0, 0)); test.Equal(c.Tint, Color("#ffffff")); test.Equal(c.Visible, true);
    test.Equal(c.FlipX, false); test.Equal(c.FlipY, false); test.Equal(c.Tiled, false); test.Equal(c.Frame, 0);
    test.Equal(c.Columns, 1); test.Equal(c.Rows, 1); test.Equal(c.FrameSize, Vec2(0, 0));
    test.Equal(c.RegionPosition, Vec2(0, 0)); test.Equal(c.RegionSize, Vec2(0, 0));
    test.Equal(c.RegionOffset, Vec2(0, 0)); test.Equal(c.Order, 0); test.Equal(c.YSort, false);
    test.Equal(c.SortOffset, 0); test.Equal(c.Blend, BlendMode::Mix); test.Equal(c.Shader, "art/plain.frag");
    c.Texture = ""; c.Size = Vec2(3, 4); c.Pivot = Vec2(4, 5); c.Offset = Vec2(5, 6);
    c.Tint = Color(0.25, 0.5, 0.15625, 1); c.Visible = false; c.FlipX = true; c.FlipY = true; c.Tiled = true;
    c.Frame = 11; c.Columns = 13; c.Rows = 14; c.FrameSize = Vec2(14, 15); c.RegionPosition = Vec2(15, 16);
    c.RegionSize = Vec2(16, 17); c.RegionOffset = Vec2(17, 18); c.Order = 18; c.YSort = true; c.SortOffset = 20;
    c.Blend = BlendMode::Add; c.Shader = "";
    test.Equal(c.Texture, ""); test.Equal(c.Size, Vec2(3, 4)); test.Equal(c.Pivot, Vec2(4, 5));
    test.Equal(c.Offset, Vec2(5, 6)); test.Equal(c.Tint, Color(0.25, 0.5, 0.15625, 1)); test.Equal(c.Visible, false);
    test.Equal(c.FlipX, true); test.Equal(c.FlipY, true); test.Equal(c.Tiled, true); test.Equal(c.Frame, 11);
    test.Equal(c.Columns, 13); test.Equal(c.Rows, 14); test.Equal(c.FrameSize, Vec2(14, 15));
    test.Equal(c.RegionPosition, Vec2(15, 16)); test.Equal(c.RegionSize, Vec2(16, 17));
    test.Equal(c.RegionOffset, Vec2(17, 18)); test.Equal(c.Order, 18); test.Equal(c.YSort, true);
    test.Equal(c.SortOffset, 20); test.Equal(c.Blend, BlendMode::Add); test.Equal(c.Shader, "");
}

[Test] void FieldsOfStateMachine() {
    StateMachine@ c = Loaded("StateMachine").Get<StateMachine>();
    test.True(c.Valid && c.node.Name == "StateMachine");
    test.Equal(c.States, "Idle Run"); test.Equal(c.Initial, "Run");
    string current = c.Current; string previous = c.Previous; float time = c.Time;
    c.States = "Fly Swim"; c.Initial = "Swim";
    test.Equal(c.States, "Fly Swim"); test.Equal(c.Initial, "Swim");
}

[Test] void FieldsOfTileMap() {
    TileMap@ c = Loaded("TileMap").Get<TileMap>();
    test.True(c.Valid && c.node.Name == "TileMap");
    test.Equal(c.Source, "levels/room.tmx"); test.Equal(c.TileSize, 1); test.Equal(c.Order, 0);
    test.Equal(c.Tint, Color("#ffffff")); test.Equal(c.Visible, true); test.Equal(c.Solid, true);
    test.Equal(c.Friction, 0.4); test.Equal(c.Layer, 1); test.Equal(c.Mask, 0xFFFFFFFF);
    Vec2 firstCell = c.FirstCell; Vec2 cellCount = c.CellCount;
    c.Source = ""; c.TileSize = 4; c.Order = 4; c.Tint = Color(0.25, 0.5, 0.125, 1); c.Visible = false; c.Solid = false;
    c.Friction = 0.725; c.Layer = 10; c.Mask = 13;
    test.Equal(c.Source, ""); test.Equal(c.TileSize, 4); test.Equal(c.Order, 4);
    test.Equal(c.Tint, Color(0.25, 0.5, 0.125, 1)); test.Equal(c.Visible, false); test.Equal(c.Solid, false);
    test.Equal(c.Friction, 0.725); test.Equal(c.Layer, 10); test.Equal(c.Mask, 13);
}

[Test] void FieldsOfToggle() {
    Toggle@ c = Loaded("Toggle").Get<Toggle>();
    test.True(c.Valid && c.node.Name == "Toggle");
    test.Equal(c.On, false); test.Equal(c.Text, "Hello"); test.Equal(c.Literal, false); test.Equal(c.Font, "");
    test.Equal(c.FontSize, 16); test.Equal(c.Color, Color("#ffffff")); test.Equal(c.Outline, 0);
    test.Equal(c.OutlineColor, Color("#000000")); test.Equal(c.Anchor, ScreenAnchor::None);
    test.Equal(c.Offset, Vec2(0, 0)); test.Equal(c.Size, Vec2(0, 0)); test.Equal(c.Tint, Color("#ffffff"));
    test.Equal(c.Order, 0); test.Equal(c.Visible, true); test.Equal(c.Disabled, false);
    test.Equal(c.Background, Color(0.2, 0.22, 0.29, 1)); test.Equal(c.FocusBackground, Color(0.27, 0.42, 0.72, 1));
    test.Equal(c.Texture, "art/disc.png"); test.Equal(c.Border, 0);
    string shownText = c.ShownText; bool focused = c.Focused;
    c.On = true; c.Text = "NewText"; c.Literal = true; c.Font = "NewFont"; c.FontSize = 22;
    c.Color = Color(0.25, 0.5, 0.1875, 1); c.Outline = 8; c.OutlineColor = Color(0.25, 0.5, 0.25, 1);
    c.Anchor = ScreenAnchor::TopLeft; c.Offset = Vec2(11, 12); c.Size = Vec2(12, 13);
    c.Tint = Color(0.25, 0.5, 0.375, 1); c.Order = 14; c.Visible = false; c.Disabled = true;
    c.Background = Color(0.25, 0.5, 0.5, 1); c.FocusBackground = Color(0.25, 0.5, 0.53125, 1); c.Texture = "";
    c.Border = 20;
    test.Equal(c.On, true); test.Equal(c.Text, "NewText"); test.Equal(c.Literal, true); test.Equal(c.Font, "NewFont");
    test.Equal(c.FontSize, 22); test.Equal(c.Color, Color(0.25, 0.5, 0.1875, 1)); test.Equal(c.Outline, 8);
    test.Equal(c.OutlineColor, Color(0.25, 0.5, 0.25, 1)); test.Equal(c.Anchor, ScreenAnchor::TopLeft);
    test.Equal(c.Offset, Vec2(11, 12)); test.Equal(c.Size, Vec2(12, 13));
    test.Equal(c.Tint, Color(0.25, 0.5, 0.375, 1)); test.Equal(c.Order, 14); test.Equal(c.Visible, false);
    test.Equal(c.Disabled, true); test.Equal(c.Background, Color(0.25, 0.5, 0.5, 1));
    test.Equal(c.FocusBackground, Color(0.25, 0.5, 0.53125, 1)); test.Equal(c.Texture, ""); test.Equal(c.Border, 20);
}

[Test] void FieldsOfUniform() {
    Uniform@ c = Loaded("Uniform").Get<Uniform>();
    test.True(c.Valid && c.node.Name == "Uniform");
    test.Equal(c.Name, "Glow"); test.Equal(c.Value, 0); test.Equal(c.Vector, Vec2(0, 0));
    test.Equal(c.Color, Color("#ffffff"));
    c.Name = "NewName"; c.Value = 3; c.Vector = Vec2(4, 5); c.Color = Color(0.25, 0.5, 0.125, 1);
    test.Equal(c.Name, "NewName"); test.Equal(c.Value, 3); test.Equal(c.Vector, Vec2(4, 5));
    test.Equal(c.Color, Color(0.25, 0.5, 0.125, 1));
}

[Test] void FieldsOfVirtualCamera2D() {
    VirtualCamera2D@ c = Loaded("VirtualCamera2D").Get<VirtualCamera2D>();
    test.True(c.Valid && c.node.Name == "VirtualCamera2D");
    test.Equal(c.Zoom, 1); test.Equal(c.Priority, 0); test.Equal(c.Offset, Vec2(0, 0));
    test.Equal(c.LimitMin, Vec2(-1000000000, -1000000000)); test.Equal(c.LimitMax, Vec2(1000000000, 1000000000));
    test.Equal(c.BlendTime, 0.5); test.Equal(c.Background, Color(0.11, 0.12, 0.16, 1));
    c.Zoom = 3; c.Priority = 3; c.Offset = Vec2(4, 5); c.LimitMin = Vec2(5, 6); c.LimitMax = Vec2(6, 7);
    c.BlendTime = 0.875; c.Background = Color(0.25, 0.5, 0.21875, 1);
    test.Equal(c.Zoom, 3); test.Equal(c.Priority, 3); test.Equal(c.Offset, Vec2(4, 5));
    test.Equal(c.LimitMin, Vec2(5, 6)); test.Equal(c.LimitMax, Vec2(6, 7)); test.Equal(c.BlendTime, 0.875);
    test.Equal(c.Background, Color(0.25, 0.5, 0.21875, 1));
}

[Test] void Enums() {
    array<BodyType> bodyType = {BodyType::Dynamic, BodyType::Static, BodyType::Kinematic};
    test.Equal(int(bodyType[2]), 2);
    array<ColliderShape> colliderShape = {ColliderShape::Box, ColliderShape::Circle, ColliderShape::Capsule,
        ColliderShape::Polygon, ColliderShape::Chain};
    test.Equal(int(colliderShape[4]), 4);
    array<JointType> jointType = {JointType::Distance, JointType::Revolute, JointType::Prismatic, JointType::Weld};
    test.Equal(int(jointType[3]), 3);
    array<MotionMode> motionMode = {MotionMode::Platformer, MotionMode::TopDown};
    test.Equal(int(motionMode[1]), 1);
    array<PlatformLeave> platformLeave = {PlatformLeave::Keep, PlatformLeave::Drop, PlatformLeave::Add};
    test.Equal(int(platformLeave[2]), 2);
    array<ProbeDetect> probeDetect = {ProbeDetect::Any, ProbeDetect::All};
    test.Equal(int(probeDetect[1]), 1);
    array<ProbeAgainst> probeAgainst = {ProbeAgainst::Anything, ProbeAgainst::Object, ProbeAgainst::Tile,
        ProbeAgainst::SlopeTile};
    test.Equal(int(probeAgainst[3]), 3);
    array<ProbeSpace> probeSpace = {ProbeSpace::Global, ProbeSpace::Node, ProbeSpace::Collider};
    test.Equal(int(probeSpace[2]), 2);
    array<Side> side = {Side::Up, Side::Down, Side::Left, Side::Right};
    test.Equal(int(side[3]), 3);
    array<AreaShape> areaShape = {AreaShape::Rect, AreaShape::Circle};
    test.Equal(int(areaShape[1]), 1);
    array<HitPolicy> hitPolicy = {HitPolicy::OnEnter, HitPolicy::OncePerActivation, HitPolicy::Periodic};
    test.Equal(int(hitPolicy[2]), 2);
    array<Driver> driver = {Driver::Player, Driver::AI, Driver::Nobody};
    test.Equal(int(driver[2]), 2);
    array<MoverGoal> moverGoal = {MoverGoal::Target, MoverGoal::Point, MoverGoal::Cover, MoverGoal::Hold};
    test.Equal(int(moverGoal[3]), 3);
    array<WeaponTargeting> weaponTargeting = {WeaponTargeting::Auto, WeaponTargeting::Mover};
    test.Equal(int(weaponTargeting[1]), 1);
    array<Ease> ease = {Ease::Linear, Ease::Step, Ease::QuadIn, Ease::QuadOut, Ease::QuadInOut, Ease::CubicIn,
        Ease::CubicOut, Ease::CubicInOut, Ease::SineIn, Ease::SineOut, Ease::SineInOut, Ease::ExpoIn, Ease::ExpoOut,
        Ease::ExpoInOut, Ease::BackIn, Ease::BackOut, Ease::BackInOut, Ease::ElasticIn, Ease::ElasticOut,
        Ease::ElasticInOut, Ease::BounceIn, Ease::BounceOut, Ease::BounceInOut};
    test.Equal(int(ease[22]), 22);
    array<BlendMode> blendMode = {BlendMode::Mix, BlendMode::Add, BlendMode::Multiply};
    test.Equal(int(blendMode[2]), 2);
    array<ScreenAnchor> screenAnchor = {ScreenAnchor::None, ScreenAnchor::TopLeft, ScreenAnchor::Top,
        ScreenAnchor::TopRight, ScreenAnchor::Left, ScreenAnchor::Center, ScreenAnchor::Right,
        ScreenAnchor::BottomLeft, ScreenAnchor::Bottom, ScreenAnchor::BottomRight, ScreenAnchor::Fill};
    test.Equal(int(screenAnchor[10]), 10);
    array<HorizontalAlign> horizontalAlign = {HorizontalAlign::Auto, HorizontalAlign::Left, HorizontalAlign::Center,
        HorizontalAlign::Right};
    test.Equal(int(horizontalAlign[3]), 3);
    array<VerticalAlign> verticalAlign = {VerticalAlign::Auto, VerticalAlign::Top, VerticalAlign::Center,
        VerticalAlign::Bottom};
    test.Equal(int(verticalAlign[3]), 3);
    array<BarDirection> barDirection = {BarDirection::Right, BarDirection::Left, BarDirection::Down, BarDirection::Up};
    test.Equal(int(barDirection[3]), 3);
    array<PanelLayout> panelLayout = {PanelLayout::None, PanelLayout::Row, PanelLayout::Column, PanelLayout::Grid};
    test.Equal(int(panelLayout[3]), 3);
}
