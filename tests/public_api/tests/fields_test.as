// Each field of scenes/fields.xml reads as it was written, and can be set. Runtime fields keep their types.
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
    @c.Target = c.Target; c.StopDistance = c.StopDistance; c.PickEnemies = c.PickEnemies; c.Team = c.Team;
    c.SightRange = c.SightRange; c.NeedsSight = c.NeedsSight; c.SightMask = c.SightMask; c.CoverRange = c.CoverRange;
    c.CellSize = c.CellSize; c.ThinkTime = c.ThinkTime;
    MoverGoal goal = c.Goal; Vec2 destination = c.Destination; bool atGoal = c.AtGoal; bool blocked = c.Blocked;
    bool seesTarget = c.SeesTarget; bool inCover = c.InCover;
}

[Test] void FieldsOfAnimator() {
    Animator@ c = Loaded("Animator").Get<Animator>();
    test.True(c.Valid && c.node.Name == "Animator");
    test.Equal(c.Controller, "anim/actor.xml"); test.Equal(c.Clip, ""); test.Equal(c.Speed, 1);
    c.Controller = c.Controller; c.Clip = c.Clip; c.Speed = c.Speed;
    string current = c.Current; bool playing = c.Playing; float time = c.Time; float length = c.Length;
}

[Test] void FieldsOfBallistic() {
    Ballistic@ c = Loaded("Ballistic").Get<Ballistic>();
    test.True(c.Valid && c.node.Name == "Ballistic");
    test.Equal(c.Speed, 20); test.Equal(c.Damage, 1); test.Equal(c.Team, -1); test.Equal(c.GravityScale, 0);
    test.Equal(c.Knockback, 0); test.Equal(c.Range, 0); test.Equal(c.Mask, 0xFFFFFFFF);
    test.Equal(c.FriendlyFire, false);
    c.Speed = c.Speed; c.Damage = c.Damage; c.Team = c.Team; c.GravityScale = c.GravityScale;
    c.Knockback = c.Knockback; c.Range = c.Range; c.Mask = c.Mask; c.FriendlyFire = c.FriendlyFire;
    @c.Source = c.Source;
    Node@ source = c.Source; Vec2 velocity = c.Velocity;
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
    c.Value = c.Value; c.Max = c.Max; c.BindValue = c.BindValue; c.BindMax = c.BindMax; c.Direction = c.Direction;
    c.Color = c.Color; c.Background = c.Background; c.Texture = c.Texture; c.BackgroundTexture = c.BackgroundTexture;
    c.Anchor = c.Anchor; c.Offset = c.Offset; c.Size = c.Size; c.Tint = c.Tint; c.Order = c.Order;
    c.Visible = c.Visible;
    float fraction = c.Fraction;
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
    c.Text = c.Text; c.Literal = c.Literal; c.Font = c.Font; c.FontSize = c.FontSize; c.Color = c.Color;
    c.Outline = c.Outline; c.OutlineColor = c.OutlineColor; c.Anchor = c.Anchor; c.Offset = c.Offset; c.Size = c.Size;
    c.Tint = c.Tint; c.Order = c.Order; c.Visible = c.Visible; c.Disabled = c.Disabled; c.Background = c.Background;
    c.FocusBackground = c.FocusBackground; c.Texture = c.Texture; c.Border = c.Border;
    string shownText = c.ShownText; bool focused = c.Focused;
}

[Test] void FieldsOfCameraFollow2D() {
    CameraFollow2D@ c = Loaded("CameraFollow2D").Get<CameraFollow2D>();
    test.True(c.Valid && c.node.Name == "CameraFollow2D");
    test.Equal(c.Target, scene.Find("Other")); test.Equal(c.DeadZone, Vec2(0, 0)); test.Equal(c.Smoothing, 0.15);
    test.Equal(c.LookAhead, Vec2(0, 0));
    @c.Target = c.Target; c.DeadZone = c.DeadZone; c.Smoothing = c.Smoothing; c.LookAhead = c.LookAhead;
    Vec2 focus = c.Focus;
}

[Test] void FieldsOfCheckpoint2D() {
    Checkpoint2D@ c = Loaded("Checkpoint2D").Get<Checkpoint2D>();
    test.True(c.Valid && c.node.Name == "Checkpoint2D");
    test.Equal(c.Shape, AreaShape::Rect); test.Equal(c.Size, Vec2(1, 1)); test.Equal(c.Offset, Vec2(0, 0));
    test.Equal(c.Active, true); test.Equal(c.Tag, "Player"); test.Equal(c.SpawnPoint, scene.Find("Other"));
    test.Equal(c.Priority, 0); test.Equal(c.Once, false);
    c.Shape = c.Shape; c.Size = c.Size; c.Offset = c.Offset; c.Active = c.Active; c.Tag = c.Tag;
    @c.SpawnPoint = c.SpawnPoint; c.Priority = c.Priority; c.Once = c.Once;
}

[Test] void FieldsOfCollider2D() {
    Collider2D@ c = Loaded("Collider2D").Get<Collider2D>();
    test.True(c.Valid && c.node.Name == "Collider2D");
    test.Equal(c.Shape, ColliderShape::Box); test.Equal(c.Size, Vec2(1, 1)); test.Equal(c.Offset, Vec2(0, 0));
    test.Equal(c.Rotation, 0); test.Equal(c.Friction, 0.4); test.Equal(c.Restitution, 0); test.Equal(c.Density, 1);
    test.Equal(c.Sensor, false); test.Equal(c.OneWay, false); test.Equal(c.Layer, 1); test.Equal(c.Mask, 0xFFFFFFFF);
    c.Shape = c.Shape; c.Size = c.Size; c.Offset = c.Offset; c.Rotation = c.Rotation; c.Points = c.Points;
    c.Friction = c.Friction; c.Restitution = c.Restitution; c.Density = c.Density; c.Sensor = c.Sensor;
    c.OneWay = c.OneWay; c.Layer = c.Layer; c.Mask = c.Mask;
}

[Test] void FieldsOfContactProbe2D() {
    ContactProbe2D@ c = Loaded("ContactProbe2D").Get<ContactProbe2D>();
    test.True(c.Valid && c.node.Name == "ContactProbe2D");
    test.Equal(c.RayCount, 3); test.Equal(c.RayOffset, 0); test.Equal(c.RayLength, 0.05);
    test.Equal(c.Detect, ProbeDetect::Any); test.Equal(c.Against, ProbeAgainst::Anything); test.Equal(c.Tag, "Player");
    test.Equal(c.Mask, 0xFFFFFFFF); test.Equal(c.Space, ProbeSpace::Global);
    c.RayCount = c.RayCount; c.RayOffset = c.RayOffset; c.RayLength = c.RayLength; c.Detect = c.Detect;
    c.Against = c.Against; c.Tag = c.Tag; c.Mask = c.Mask; c.Space = c.Space;
}

[Test] void FieldsOfControlSource() {
    ControlSource@ c = Loaded("ControlSource").Get<ControlSource>();
    test.True(c.Valid && c.node.Name == "ControlSource");
    test.Equal(c.Driver, Driver::AI); test.Equal(c.MoveAction, "Move"); test.Equal(c.MoveYAction, "MoveY");
    test.Equal(c.JumpAction, "Jump");
    c.Driver = c.Driver; c.MoveAction = c.MoveAction; c.MoveYAction = c.MoveYAction; c.JumpAction = c.JumpAction;
}

[Test] void FieldsOfHealth() {
    Health@ c = Loaded("Health").Get<Health>();
    test.True(c.Valid && c.node.Name == "Health");
    test.Equal(c.Max, 10); test.Equal(c.Hp, 10); test.Equal(c.Team, 0); test.Equal(c.InvulnTime, 0);
    test.Equal(c.DestroyOnDeath, false); test.Equal(c.DespawnOnDeath, false);
    c.Max = c.Max; c.Hp = c.Hp; c.Team = c.Team; c.InvulnTime = c.InvulnTime; c.DestroyOnDeath = c.DestroyOnDeath;
    c.DespawnOnDeath = c.DespawnOnDeath;
    bool dead = c.Dead; bool invulnerable = c.Invulnerable;
}

[Test] void FieldsOfHitbox2D() {
    Hitbox2D@ c = Loaded("Hitbox2D").Get<Hitbox2D>();
    test.True(c.Valid && c.node.Name == "Hitbox2D");
    test.Equal(c.Shape, AreaShape::Rect); test.Equal(c.Size, Vec2(1, 1)); test.Equal(c.Offset, Vec2(0, 0));
    test.Equal(c.Active, true); test.Equal(c.Damage, 1); test.Equal(c.Team, -1); test.Equal(c.FriendlyFire, false);
    test.Equal(c.Knockback, Vec2(0, 0)); test.Equal(c.KnockbackFromCenter, false);
    test.Equal(c.Policy, HitPolicy::OnEnter); test.Equal(c.Period, 0.5);
    c.Shape = c.Shape; c.Size = c.Size; c.Offset = c.Offset; c.Active = c.Active; c.Damage = c.Damage; c.Team = c.Team;
    c.FriendlyFire = c.FriendlyFire; c.Knockback = c.Knockback; c.KnockbackFromCenter = c.KnockbackFromCenter;
    c.Policy = c.Policy; c.Period = c.Period;
}

[Test] void FieldsOfHurtbox2D() {
    Hurtbox2D@ c = Loaded("Hurtbox2D").Get<Hurtbox2D>();
    test.True(c.Valid && c.node.Name == "Hurtbox2D");
    test.Equal(c.Shape, AreaShape::Rect); test.Equal(c.Size, Vec2(1, 1)); test.Equal(c.Offset, Vec2(0, 0));
    test.Equal(c.Active, true); test.Equal(c.Multiplier, 1);
    c.Shape = c.Shape; c.Size = c.Size; c.Offset = c.Offset; c.Active = c.Active; @c.Health = c.Health;
    c.Multiplier = c.Multiplier;
}

[Test] void FieldsOfImage() {
    Image@ c = Loaded("Image").Get<Image>();
    test.True(c.Valid && c.node.Name == "Image");
    test.Equal(c.Texture, "art/disc.png"); test.Equal(c.Frame, 0); test.Equal(c.FrameSize, Vec2(0, 0));
    test.Equal(c.Blend, BlendMode::Mix); test.Equal(c.Shader, "art/plain.frag");
    test.Equal(c.Anchor, ScreenAnchor::None); test.Equal(c.Offset, Vec2(0, 0)); test.Equal(c.Size, Vec2(0, 0));
    test.Equal(c.Tint, Color("#ffffff")); test.Equal(c.Order, 0); test.Equal(c.Visible, true);
    c.Texture = c.Texture; c.Frame = c.Frame; c.FrameSize = c.FrameSize; c.Blend = c.Blend; c.Shader = c.Shader;
    c.Anchor = c.Anchor; c.Offset = c.Offset; c.Size = c.Size; c.Tint = c.Tint; c.Order = c.Order;
    c.Visible = c.Visible;
}

[Test] void FieldsOfJoint2D() {
    Joint2D@ c = Loaded("Joint2D").Get<Joint2D>();
    test.True(c.Valid && c.node.Name == "Joint2D");
    test.Equal(c.Type, JointType::Distance); test.Equal(c.Other, scene.Find("Other"));
    test.Equal(c.Anchor, Vec2(0, 0)); test.Equal(c.OtherAnchor, Vec2(0, 0)); test.Equal(c.Axis, Vec2(1, 0));
    test.Equal(c.Length, 0); test.Equal(c.Frequency, 0); test.Equal(c.DampingRatio, 0.7); test.Equal(c.Limit, false);
    test.Equal(c.Lower, 0); test.Equal(c.Upper, 0); test.Equal(c.MotorSpeed, 0); test.Equal(c.MotorForce, 0);
    test.Equal(c.CollideConnected, false);
    c.Type = c.Type; @c.Other = c.Other; c.Anchor = c.Anchor; c.OtherAnchor = c.OtherAnchor; c.Axis = c.Axis;
    c.Length = c.Length; c.Frequency = c.Frequency; c.DampingRatio = c.DampingRatio; c.Limit = c.Limit;
    c.Lower = c.Lower; c.Upper = c.Upper; c.MotorSpeed = c.MotorSpeed; c.MotorForce = c.MotorForce;
    c.CollideConnected = c.CollideConnected;
}

[Test] void FieldsOfKillZone2D() {
    KillZone2D@ c = Loaded("KillZone2D").Get<KillZone2D>();
    test.True(c.Valid && c.node.Name == "KillZone2D");
    test.Equal(c.Shape, AreaShape::Rect); test.Equal(c.Size, Vec2(1, 1)); test.Equal(c.Offset, Vec2(0, 0));
    test.Equal(c.Active, true); test.Equal(c.Tag, "Player");
    c.Shape = c.Shape; c.Size = c.Size; c.Offset = c.Offset; c.Active = c.Active; c.Tag = c.Tag;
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
    c.Text = c.Text; c.Literal = c.Literal; c.Font = c.Font; c.FontSize = c.FontSize; c.Color = c.Color;
    c.Outline = c.Outline; c.OutlineColor = c.OutlineColor; c.Anchor = c.Anchor; c.Offset = c.Offset; c.Size = c.Size;
    c.Tint = c.Tint; c.Order = c.Order; c.Visible = c.Visible; c.Align = c.Align; c.VerticalAlign = c.VerticalAlign;
    c.Wrap = c.Wrap; c.RevealSpeed = c.RevealSpeed;
    string shownText = c.ShownText; bool revealing = c.Revealing;
}

[Test] void FieldsOfLifetime() {
    Lifetime@ c = Loaded("Lifetime").Get<Lifetime>();
    test.True(c.Valid && c.node.Name == "Lifetime");
    test.Equal(c.Seconds, 1); test.Equal(c.Unscaled, false); test.Equal(c.Despawn, false);
    c.Seconds = c.Seconds; c.Unscaled = c.Unscaled; c.Despawn = c.Despawn;
    float remaining = c.Remaining;
}

[Test] void FieldsOfMenu() {
    Menu@ c = Loaded("Menu").Get<Menu>();
    test.True(c.Valid && c.node.Name == "Menu");
    test.Equal(c.Active, true); test.Equal(c.Wrap, true);
    @c.Focus = c.Focus; c.Active = c.Active; c.Wrap = c.Wrap;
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
    c.Mode = c.Mode; c.MaxSpeed = c.MaxSpeed; c.Acceleration = c.Acceleration; c.Deceleration = c.Deceleration;
    c.AirControl = c.AirControl; c.GravityScale = c.GravityScale; c.MaxFallSpeed = c.MaxFallSpeed;
    c.JumpHeight = c.JumpHeight; c.JumpSpeed = c.JumpSpeed; c.JumpCutMultiplier = c.JumpCutMultiplier;
    c.CoyoteTime = c.CoyoteTime; c.JumpBuffer = c.JumpBuffer; c.AirJumps = c.AirJumps; c.AirJumpBoost = c.AirJumpBoost;
    c.UpDirection = c.UpDirection; c.MaxSlope = c.MaxSlope; c.SnapToGround = c.SnapToGround;
    c.StepHeight = c.StepHeight; c.SafeMargin = c.SafeMargin; c.LedgeClimb = c.LedgeClimb; c.ClimbTime = c.ClimbTime;
    c.MovingPlatforms = c.MovingPlatforms; c.PlatformOnLeave = c.PlatformOnLeave; c.PushBodies = c.PushBodies;
    c.IgnoreOneWay = c.IgnoreOneWay; c.FaceMovement = c.FaceMovement; c.Velocity = c.Velocity;
    Vec2 velocity = c.Velocity; bool grounded = c.Grounded; bool onWall = c.OnWall; bool onCeiling = c.OnCeiling;
    Vec2 wallNormal = c.WallNormal; Vec2 floorNormal = c.FloorNormal; float floorAngle = c.FloorAngle;
    Node@ floor = c.Floor; bool climbing = c.Climbing; bool dashing = c.Dashing; bool canJump = c.CanJump;
    bool jumpPending = c.JumpPending;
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
    c.Layout = c.Layout; c.Columns = c.Columns; c.Spacing = c.Spacing; c.Padding = c.Padding; c.Align = c.Align;
    c.VerticalAlign = c.VerticalAlign; c.Background = c.Background; c.Texture = c.Texture; c.Border = c.Border;
    c.Anchor = c.Anchor; c.Offset = c.Offset; c.Size = c.Size; c.Tint = c.Tint; c.Order = c.Order;
    c.Visible = c.Visible;
}

[Test] void FieldsOfParallax() {
    Parallax@ c = Loaded("Parallax").Get<Parallax>();
    test.True(c.Valid && c.node.Name == "Parallax");
    test.Equal(c.Factor, Vec2(0.5, 0.5)); test.Equal(c.Repeat, Vec2(0, 0));
    c.Factor = c.Factor; c.Repeat = c.Repeat;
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
    c.Emitting = c.Emitting; c.Rate = c.Rate; c.Burst = c.Burst; c.MaxParticles = c.MaxParticles;
    c.Lifetime = c.Lifetime; c.Speed = c.Speed; c.Direction = c.Direction; c.Spread = c.Spread;
    c.Variation = c.Variation; c.Area = c.Area; c.Gravity = c.Gravity; c.Damping = c.Damping; c.Spin = c.Spin;
    c.StartSize = c.StartSize; c.EndSize = c.EndSize; c.StartColor = c.StartColor; c.EndColor = c.EndColor;
    c.Texture = c.Texture; c.Columns = c.Columns; c.Blend = c.Blend; c.Order = c.Order; c.Local = c.Local;
    int count = c.Count;
}

[Test] void FieldsOfPickup2D() {
    Pickup2D@ c = Loaded("Pickup2D").Get<Pickup2D>();
    test.True(c.Valid && c.node.Name == "Pickup2D");
    test.Equal(c.Shape, AreaShape::Rect); test.Equal(c.Size, Vec2(1, 1)); test.Equal(c.Offset, Vec2(0, 0));
    test.Equal(c.Active, true); test.Equal(c.Tag, "Player"); test.Equal(c.Once, true); test.Equal(c.Despawn, false);
    c.Shape = c.Shape; c.Size = c.Size; c.Offset = c.Offset; c.Active = c.Active; c.Tag = c.Tag; c.Once = c.Once;
    c.Despawn = c.Despawn;
}

[Test] void FieldsOfRangedWeapon() {
    RangedWeapon@ c = Loaded("RangedWeapon").Get<RangedWeapon>();
    test.True(c.Valid && c.node.Name == "RangedWeapon");
    test.Equal(c.Projectile, "prefabs/shot.xml"); test.Equal(c.Rate, 2); test.Equal(c.Range, 10);
    test.Equal(c.Spread, 0); test.Equal(c.LaunchSpeed, 0); test.Equal(c.Targeting, WeaponTargeting::Auto);
    test.Equal(c.Team, -1); test.Equal(c.AutoFire, true); test.Equal(c.NeedsSight, true);
    test.Equal(c.SightMask, 0xFFFFFFFF);
    c.Projectile = c.Projectile; c.Rate = c.Rate; c.Range = c.Range; c.Spread = c.Spread;
    c.LaunchSpeed = c.LaunchSpeed; c.Targeting = c.Targeting; c.Team = c.Team; c.AutoFire = c.AutoFire;
    c.NeedsSight = c.NeedsSight; c.SightMask = c.SightMask;
    Node@ target = c.Target; Vec2 aim = c.Aim; bool canFire = c.CanFire; float cooldown = c.Cooldown;
}

[Test] void FieldsOfRayCast2D() {
    RayCast2D@ c = Loaded("RayCast2D").Get<RayCast2D>();
    test.True(c.Valid && c.node.Name == "RayCast2D");
    test.Equal(c.Target, Vec2(0, 1)); test.Equal(c.Mask, 0xFFFFFFFF);
    c.Target = c.Target; c.Mask = c.Mask;
    bool colliding = c.Colliding; Node@ other = c.Other; Vec2 point = c.Point; Vec2 normal = c.Normal;
}

[Test] void FieldsOfRespawn() {
    Respawn@ c = Loaded("Respawn").Get<Respawn>();
    test.True(c.Valid && c.node.Name == "Respawn");
    test.Equal(c.Delay, 0.5); test.Equal(c.RestoreHealth, true); test.Equal(c.Persist, false);
    c.Delay = c.Delay; c.RestoreHealth = c.RestoreHealth; c.Persist = c.Persist;
    bool waiting = c.Waiting; Vec2 point = c.Point;
}

[Test] void FieldsOfRigidBody2D() {
    RigidBody2D@ c = Loaded("RigidBody2D").Get<RigidBody2D>();
    test.True(c.Valid && c.node.Name == "RigidBody2D");
    test.Equal(c.Type, BodyType::Dynamic); test.Equal(c.GravityScale, 1); test.Equal(c.FixedRotation, false);
    test.Equal(c.Bullet, false); test.Equal(c.LinearDamping, 0); test.Equal(c.AngularDamping, 0);
    test.Equal(c.Velocity, Vec2(0, 0)); test.Equal(c.AngularVelocity, 0);
    c.Type = c.Type; c.GravityScale = c.GravityScale; c.FixedRotation = c.FixedRotation; c.Bullet = c.Bullet;
    c.LinearDamping = c.LinearDamping; c.AngularDamping = c.AngularDamping; c.Velocity = c.Velocity;
    c.AngularVelocity = c.AngularVelocity;
    float mass = c.Mass;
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
    c.Value = c.Value; c.Min = c.Min; c.Max = c.Max; c.Step = c.Step; c.Text = c.Text; c.Literal = c.Literal;
    c.Font = c.Font; c.FontSize = c.FontSize; c.Color = c.Color; c.Outline = c.Outline;
    c.OutlineColor = c.OutlineColor; c.Anchor = c.Anchor; c.Offset = c.Offset; c.Size = c.Size; c.Tint = c.Tint;
    c.Order = c.Order; c.Visible = c.Visible; c.Disabled = c.Disabled; c.Background = c.Background;
    c.FocusBackground = c.FocusBackground; c.Texture = c.Texture; c.Border = c.Border;
    string shownText = c.ShownText; bool focused = c.Focused;
}

[Test] void FieldsOfSoundEmitter2D() {
    SoundEmitter2D@ c = Loaded("SoundEmitter2D").Get<SoundEmitter2D>();
    test.True(c.Valid && c.node.Name == "SoundEmitter2D");
    test.Equal(c.Event, "Coin"); test.Equal(c.Playing, true); test.Equal(c.Volume, 1); test.Equal(c.Pitch, 1);
    c.Event = c.Event; c.Playing = c.Playing; c.Volume = c.Volume; c.Pitch = c.Pitch;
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
    c.Texture = c.Texture; c.Size = c.Size; c.Pivot = c.Pivot; c.Offset = c.Offset; c.Tint = c.Tint;
    c.Visible = c.Visible; c.FlipX = c.FlipX; c.FlipY = c.FlipY; c.Tiled = c.Tiled; c.Frame = c.Frame;
    c.Columns = c.Columns; c.Rows = c.Rows; c.FrameSize = c.FrameSize; c.RegionPosition = c.RegionPosition;
    c.RegionSize = c.RegionSize; c.RegionOffset = c.RegionOffset; c.Order = c.Order; c.YSort = c.YSort;
    c.SortOffset = c.SortOffset; c.Blend = c.Blend; c.Shader = c.Shader;
}

[Test] void FieldsOfStateMachine() {
    StateMachine@ c = Loaded("StateMachine").Get<StateMachine>();
    test.True(c.Valid && c.node.Name == "StateMachine");
    test.Equal(c.States, "Idle Run"); test.Equal(c.Initial, "Run");
    c.States = c.States; c.Initial = c.Initial;
    string current = c.Current; string previous = c.Previous; float time = c.Time;
}

[Test] void FieldsOfTileMap() {
    TileMap@ c = Loaded("TileMap").Get<TileMap>();
    test.True(c.Valid && c.node.Name == "TileMap");
    test.Equal(c.Source, "levels/room.tmx"); test.Equal(c.TileSize, 1); test.Equal(c.Order, 0);
    test.Equal(c.Tint, Color("#ffffff")); test.Equal(c.Visible, true); test.Equal(c.Solid, true);
    test.Equal(c.Friction, 0.4); test.Equal(c.Layer, 1); test.Equal(c.Mask, 0xFFFFFFFF);
    c.Source = c.Source; c.TileSize = c.TileSize; c.Order = c.Order; c.Tint = c.Tint; c.Visible = c.Visible;
    c.Solid = c.Solid; c.Friction = c.Friction; c.Layer = c.Layer; c.Mask = c.Mask;
    Vec2 firstCell = c.FirstCell; Vec2 cellCount = c.CellCount;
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
    c.On = c.On; c.Text = c.Text; c.Literal = c.Literal; c.Font = c.Font; c.FontSize = c.FontSize; c.Color = c.Color;
    c.Outline = c.Outline; c.OutlineColor = c.OutlineColor; c.Anchor = c.Anchor; c.Offset = c.Offset; c.Size = c.Size;
    c.Tint = c.Tint; c.Order = c.Order; c.Visible = c.Visible; c.Disabled = c.Disabled; c.Background = c.Background;
    c.FocusBackground = c.FocusBackground; c.Texture = c.Texture; c.Border = c.Border;
    string shownText = c.ShownText; bool focused = c.Focused;
}

[Test] void FieldsOfUniform() {
    Uniform@ c = Loaded("Uniform").Get<Uniform>();
    test.True(c.Valid && c.node.Name == "Uniform");
    test.Equal(c.Name, "Glow"); test.Equal(c.Value, 0); test.Equal(c.Vector, Vec2(0, 0));
    test.Equal(c.Color, Color("#ffffff"));
    c.Name = c.Name; c.Value = c.Value; c.Vector = c.Vector; c.Color = c.Color;
}

[Test] void FieldsOfVirtualCamera2D() {
    VirtualCamera2D@ c = Loaded("VirtualCamera2D").Get<VirtualCamera2D>();
    test.True(c.Valid && c.node.Name == "VirtualCamera2D");
    test.Equal(c.Zoom, 1); test.Equal(c.Priority, 0); test.Equal(c.Offset, Vec2(0, 0));
    test.Equal(c.LimitMin, Vec2(-1000000000, -1000000000)); test.Equal(c.LimitMax, Vec2(1000000000, 1000000000));
    test.Equal(c.BlendTime, 0.5); test.Equal(c.Background, Color(0.11, 0.12, 0.16, 1));
    c.Zoom = c.Zoom; c.Priority = c.Priority; c.Offset = c.Offset; c.LimitMin = c.LimitMin; c.LimitMax = c.LimitMax;
    c.BlendTime = c.BlendTime; c.Background = c.Background;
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
