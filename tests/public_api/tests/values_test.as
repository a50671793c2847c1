[Test] void Maths() {
    test.Near(sin(PI / 2) + cos(0) + tan(0) + asin(0) + acos(1) + atan(0) + atan2(0, 1), 2, 0.0001);
    test.Near(sinh(0) + cosh(0) + tanh(0) + exp(0) + log(1) + log10(100) + pow(2, 3) + sqrt(4), 14, 0.0001);
    test.Equal(floor(1.5) + ceil(1.5) + round(1.5) + fraction(1.25) + fmod(7, 4), 8.25);
    test.Equal(abs(-1) + abs(-1.5f) + Sign(-3) + Sign(2.5f), 2.5);
    test.Near(Degrees(Radians(90)) + Lerp(0, 10, 0.5) + MoveToward(0, 10, 3), 98, 0.001);
    test.True(IsZeroApprox(0.0f) && IsEqualApprox(1, 1) && closeTo(1, 1) && IsFinite(1));
    int i = 1;
    float f = 2.5;
    test.Equal(min(i, i) + min(i, f) + min(f, i) + min(f, f) + Min(i, i) + Min(i, f) + Min(f, i) + Min(f, f), 11);
    test.Equal(max(i, i) + max(i, f) + max(f, i) + max(f, f) + Max(i, i) + Max(i, f) + Max(f, i) + Max(f, f), 17);
    test.Equal(Clamp(i, i, i) + Clamp(i, i, f) + Clamp(i, f, i) + Clamp(i, f, f), 5.5);
    test.Equal(Clamp(f, i, i) + Clamp(f, i, f) + Clamp(f, f, i) + Clamp(f, f, f), 7);
}

[Test] void VectorsAndColors() {
    Vec2 v = {3, 4};
    test.True(v + v - v == v && -v * 2 == 2 * -v && v * v / 2 == Vec2(4.5, 8));
    v += v;
    v -= Vec2(3, 4);
    v *= 4;
    v *= Vec2(0.5, 0.5);
    v /= 2;
    test.Equal(v.X + v.Y + v.Length() + v.LengthSquared() + v.DistanceTo(Vec2()) + v.Dot(v) + v.Cross(v), 67);
    test.Near(v.Normalized() + v.LimitLength(1) + v.DirectionTo(Vec2()), Vec2(0.6, 0.8), 0.0001);
    test.Near(v.Rotated(90), v.Perpendicular(), 0.0001);
    test.Near(Direction(30).Angle(), 30, 0.001);
    test.True(IsZeroApprox(Lerp(v, -v, 0.5)) && MoveToward(Vec2(), v, 9) == (-v).Abs());
    Color c = Lerp(Color("#000000"), Color(), 0.5) * Color(1, 0, 1).WithAlpha(0.5);
    test.True(c == Color(c.R, c.G, c.B, c.A));
    test.Equal(c, Color(0.5, 0, 0.5, 0.5));
}

[Test] void Strings() {
    double d = 0.5;
    float f = 1.5;
    int64 i = -2;
    uint64 u = 3;
    Vec2 v(4, 5);
    string s;
    s = d; s = f; s = i; s = u; s = true; s = v; s = "a";
    s += d; s += f; s += i; s += u; s += true; s += v; s += "z";
    test.Equal(s, "a" + d + f + i + u + true + v + "z");
    test.Equal(s, "a" + (d + (f + (i + (u + (true + (v + "z")))))));
    test.True(s == "a0.51.5-23true(4, 5)z" && s < "b" && !s.isEmpty());
    const string word = "abcab";
    s = word.substr(1, 3);
    s[0] = word[0];
    s.insert(1, "-x-");
    s.erase(2, 1);
    s.resize(4);
    test.Equal(join(s.split("-"), "+"), "a++c");
    test.Equal(word.length() + word.findFirst("b") + word.findLast("b"), 10);
    test.Equal(word.findFirstOf("c") + word.findFirstNotOf("a") + word.findLastOf("ac") + word.findLastNotOf("ab"), 8);
    test.Equal(formatInt(-5, "0", 3) + formatUInt(255, "H") + formatFloat(0.25, "", 0, 2), "-05FF0.25");
    test.Equal(parseInt("-7") + int(parseUInt("ff", 16)) + parseFloat("0.5"), 248.5);
}

[Test] void Arrays() {
    array<int> a = {3, 1};
    a.reserve(9);
    a.insertLast(2);
    a.insertAt(0, 9);
    a.insertAt(0, array<int>(2, 7));
    a.removeRange(0, 1);
    a.removeAt(0);
    a.resize(5);
    a.removeLast();
    a.sortAsc();
    a[0] = 4;
    array<int> b;
    b = a;
    b.sortDesc();
    b.reverse();
    a.sort(function(x, y) { return x < y; });
    const array<int>@ fixed = b;
    test.True(a == b && !a.isEmpty() && a.length() == 4 && fixed[3] == 9);
    test.True(a.find(3) == 1 && a.find(2, 3) == -1);
    array<Witness@> people = {Witness(), Witness()};
    test.True(people.findByRef(people[1]) == 1 && people.findByRef(1, people[0]) == -1);
}

[Test] void Dictionaries() {
    dictionary d = {{"hp", 3}};
    d.set("name", "Bat");
    d["speed"] = 1.5;
    d["copy"] = d["hp"];
    @d["witness"] = Witness();
    @d["again"] = d["witness"];
    dictionary other;
    other = d;
    const dictionary@ fixed = other;
    dictionaryValue held = fixed["hp"];
    string name;
    test.True(d.get("name", name) && name == string(d["name"]) && cast<Witness>(d["again"]) !is null);
    test.Equal(int64(held) + int64(d["copy"]) + double(d["speed"]), 7.5);
    test.True(d.delete("hp") && !d.exists("hp") && d.getSize() == 5 && d.getKeys()[0] == "again");
    d.deleteAll();
    test.True(d.isEmpty());
}

[Test] void ErrorsAndPrinting() {
    try {
        throw("mine");
        test.Fail("it did not throw");
    } catch {
        test.Equal(getExceptionInfo(), "mine");
    }
    test.Load("scenes/main.xml");
    print("text");
    print(1.5);
    print(scene.Find("Hero"));
}
