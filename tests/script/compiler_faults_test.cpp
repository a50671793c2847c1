// Code that AngelScript crashes on or gets wrong without cmake/patches/angelscript.
#include "script/jit_fixture.h"

namespace pinion::test {
namespace {

using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

class CompilerFault : public BothWays {
protected:
    /// As OutputOf, and it must be the same as native code and in the interpreter.
    std::string Both(std::string_view body, std::string_view declarations = "") {
        return Agreed(fmt::format("class Main : Script {{ void Ready() {{\n{}\n}} }}\n{}", body, declarations), 1);
    }
};

TEST_F(CompilerFault, AChoiceCanBeAssignedTo) {
    EXPECT_EQ(Both(R"(Vec2 near; int few; Box@ own; string word;
        for (int i = 0; i < 2; i++) {
            (i == 0 ? near : far) = Vec2(1, i); (i == 0 ? near : box.place).X += 2; (i == 0 ? few : many[0])++;
            @(i == 0 ? own : box.next) = box; (i == 0 ? word : i == 1 ? box.word : word) += "x";
        }
        print("" + near + far + box.place + few + many[0] + (own is box.next) + word + box.word);)",
                   "class Box { Vec2 place; Box@ next; string word; } Box box; Vec2 far; array<int> many = {5};"),
              "(3, 0)(1, 1)(2, 0)16truexx");
    EXPECT_THAT(OutputOf("(on ? a : Vec2()) = Vec2(9, 9);", "bool on; Vec2 a;"), HasSubstr("gives a copy"));
    EXPECT_EQ(OutputOf("(true ? node : node).Tag = 'set'; if (true ? true : false) print(node.Tag);"), "set");
}

TEST_F(CompilerFault, AChoiceOfAssignmentsGivesTheValue) {
    EXPECT_EQ(Both(R"(int local; Box@ p; Box@ q;
        for (int i = 0; i < 2; i++) {
            print(i == 0 ? (a = 5) : (b = 7)); print(i == 0 ? (x = 1.5) : (y += 2.5)); print(i == 0 ? ++a : --local);
            Box@ made = i == 0 ? (@p = Box()) : (@q = p); print(made is p);
        })",
                   "int a, b; float x, y; class Box {}"),
              "5 1.5 6 true 7 2.5 -1 true");
}

TEST_F(CompilerFault, AChoiceHoldsEitherValueWhole) {
    EXPECT_EQ(Both(R"(bool on = true; int64 big = 9007199254740993; uint count = 7; int debt = -1; Box box;
        print(on ? big : 1); print((on ? count : 1) / 2); print(on ? debt : count); print(on ? box.side : 9);
        Walk walk = on ? Idle : Walk::Run; print(walk); Give@ give = on ? function() { return 1; } : box.give; print(give());)",
                   "enum Walk { Run, Idle } enum Fight { Idle } funcdef int Give(); class Box { Walk side = Run; Give@ "
                   "give; }"),
              "9007199254740993 3 -1 0 Idle 1");
}

TEST_F(CompilerFault, WhatWouldCrashTheCompilerIsRefused) {
    constexpr std::string_view kTypes = "enum Walk { Idle } enum Fight { Idle } funcdef void Action();";
    for (const char* use :
         {"print(Idle);", "test.Equal(1, Idle);", "print(true ? Idle : Idle);", "dictionary d = {{'a', Idle}};",
          "dictionary d; string key; d[key] = Idle;", "dictionary d; d.set('a', (Idle));"})
        EXPECT_THAT(OutputOf(use, kTypes), HasSubstr("error: write Walk::Idle or Fight::Idle")) << use;
    EXPECT_THAT(OutputOf("null = 1;"), HasSubstr("null cannot be assigned to"));
    EXPECT_THAT(OutputOf("print(null.Name);"), HasSubstr("null has no members"));
    EXPECT_THAT(OutputOf("node.Add<Health>().Team <<= void;"), HasSubstr("gives no value"));
    EXPECT_THAT(OutputOf("dictionary d = {{'a', Ready()}};"), HasSubstr("gives no value"));
    EXPECT_THAT(OutputOf("Side sides = {Side::Up};"), HasSubstr("a list makes an array"));
    EXPECT_THAT(OutputOf("print(Left);"), HasSubstr("Side::Left"));
    EXPECT_EQ(OutputOf("array<Walk> all = {Idle}; all[0] = Idle; print(all); int Left = 2; print(Left);", kTypes),
              "{Idle} 2");
    EXPECT_THAT(OutputOf("dictionary d; @d['a'] = function() {};"), HasSubstr("a lambda has no type here"));
    for (const char* use : {"array<Node> all(1);", "array<Health> all;", "array<Action> all(1);"})
        EXPECT_THAT(OutputOf(use, kTypes), AllOf(StartsWith("game.as:2:"), HasSubstr("as in array<Node@>"))) << use;
    EXPECT_THAT(OutputOf("Bat bat;", "class Bat { Bat(int hp = 'many') {} }"), HasSubstr("default arg"));
    for (const char* use : {"print(function() {});",
                            "print({1});",
                            "print(Ready);",
                            "auto a = Ready();",
                            "auto a = Idle;",
                            "Idle;",
                            "{1};",
                            "auto[] a = {1};",
                            "auto[] a;",
                            "print(node is {});",
                            "print(1 + {});",
                            "Action@ a; cast<Main>(a);",
                            "print(true ? 1 : null);",
                            "array<int>({1});",
                            "array<auto> a;",
                            "bool b; int n = b & 1;",
                            "print(true | false);",
                            "print(int(true));",
                            "bool b; print(float(b));",
                            "1 = 2;",
                            "'a' = 1;",
                            "array<int> a = {Ready()};",
                            "array<int> a = {void};",
                            "int n; switch (n) { case n: break; }",
                            "switch (1) { case PI: break; }",
                            "@null = node;",
                            "null[0];",
                            "null();",
                            "int n; n + 1 = 2;",
                            "-Idle;",
                            "Idle.x;",
                            "Idle = 1;",
                            "print(int({1}));",
                            "cast<Main>({1});",
                            "Action a;",
                            "cast<Main>(function() {});",
                            "cast<Main>(Idle);",
                            "print({1} == {1});",
                            "Action@ a = function(int) {};"})
        EXPECT_THAT(OutputOf(use, kTypes), AllOf(HasSubstr(": error: "), Not(HasSubstr("assertion")))) << use;
    for (const char* declaration :
         {"funcdef void F(); void Take(F f) {}", "funcdef void F(); F Give() { return null; }", "auto[] all = {1};",
          "class A { B@ opCast(int) { return null; } } class B {} class C { B@ b = cast<B>(A()).x; }",
          "class A { auto a = 1; }", "void Take(auto a) {}", "int F(int a = F()) { return F(); }",
          "enum E { A = B, B = A }", "int a = b; int b = a.x;"})
        EXPECT_THAT(OutputOf("", declaration), AllOf(HasSubstr(": error: "), Not(HasSubstr("assertion"))))
            << declaration;
}

TEST_F(CompilerFault, ALocalCannotBeUsedInItsOwnInitialiser) {
    for (const char* use : {"float a = a * 2;", "string a = a + 'x';", "array<int> a = a;", "Vec2 a(a.X, 1);",
                            "dictionary a = {{'self', a}};", "int b = 1, a = b > 0 ? a : 0;", "for (int a = a;;) {}"})
        EXPECT_THAT(OutputOf(use, "float a = 2;"), HasSubstr("error: 'a' here is the new variable")) << use;
    EXPECT_EQ(OutputOf(R"(
        float a = ::a * 2;
        string Name = node.Name;
        int x = Twice(x: 3), y = x + 1;
        Side Side = Side::Down;
        Health@ Health = node.Add<Health>();
        Change@ n = function(n) { return n + 1; };
        print(a + " " + Name + " " + y + " " + Health.Max + " " + n(1));)",
                       "float a = 2; int Twice(int x) { return x * 2; } funcdef int Change(int);"),
              "4 Main 7 10 2");
}

TEST_F(CompilerFault, AFieldThatIsUsedBeforeItIsMadeIsAnError) {
    const std::pair<const char*, const char*> uses[] = {
        {"string m = 'x';", "string copy = m;"},
        {"string m = 'x';", "Own(m);"},
        {"string m = 'x';", "print('a' + m);"},
        {"string m = 'x';", "print(m.length());"},
        {"string m = 'x';", "player.Name = m;"},
        {"string m = 'x';", "array<string> all; all.insertLast(m);"},
        {"string m = 'x';", "array<string> all = {m};"},
        {"string m = 'x';", "dictionary all = {{'m', m}};"},
        {"array<int> m = {1};", "print(m);"},
        {"array<int> m = {1};", "print(m[0]);"},
        {"array<int> m = {1};", "print(m.length());"},
        {"array<int> m = {1};", "array<int> copy = m;"},
        {"dictionary m = {{'a', 1}};", "dictionary all; all['m'] = m;"},
        {"Base m = Base();", "array<Base> all; all.insertLast(m);"},
    };
    for (const auto& [field, use] : uses) {
        // A base class's constructor runs before the initialisers of the class that derives from it.
        const std::string classes = fmt::format(R"(
            Node@ player;
            void Own(string text) {{ print(text); }}
            class Base {{ Base() {{ Use(); }} void Use() {{}} }}
            class Derived : Base {{ {} void Use() override {{ {} }} }})",
                                                field, use);
        EXPECT_THAT(OutputOf("@player = node; Derived made;", classes),
                    testing::ContainsRegex("error: (a field is used before|this handle is null)"))
            << use;
    }
    EXPECT_THAT(OutputOf("Late late;", "class Late { string first = second; string second = 'x'; }"),
                HasSubstr("declare it earlier"));
}

TEST_F(CompilerFault, AChoiceMayMixAHandleAndAConstantObject) {
    EXPECT_EQ(OutputOf(R"(
        const Item spare(2);
        for (int i = 0; i < 2; i++) {
            Item a = i == 0 ? held : spare;
            Item b = i == 0 ? (spare) : Held;
            Item c = i == 0 ? held : Fixed();
            print("" + a.n + b.n + c.n + Pick(i == 0, Item(4)) + Count(i == 0, {1, 2}));
        })",
                       R"(
        class Item { int n; Item() {} Item(int n) { this.n = n; } }
        Item@ held = Item(1);
        array<int>@ few = {7};
        Item@ get_Held() property { return held; }
        const Item Fixed() { return Item(3); }
        int Pick(bool on, const Item &in other) { Item copy = on ? held : other; return copy.n; }
        int Count(bool on, const array<int> &in many) { array<int> copy = on ? few : many; return copy.length(); })"),
              "12111 21342");
}

TEST_F(CompilerFault, AnAssignedValueOutlivesACallOnTheLeft) {
    const std::pair<const char*, const char*> uses[] = {
        {"items[Drop()] = items[0]; print(items[0].name);", "first"},
        {"words[Drop()] = words[0]; print(words[0]);", "first"},
        {"words[Drop()] += words[0]; print(words[0]);", "secondfirst"},
        {"words[Drop()] = items[0].name; print(words[0]);", "first"},
        {"points[Drop()] = points[0]; print(points[0].X);", "1"},
        {"rows[Drop()] = rows[0]; print(rows[0]);", "{1}"},
        {"if (false) words[Drop()] = words[0]; else words[Drop()] = words[0]; print(words[0]);", "first"},
        {"words[Drop()] = node.Get<Main>().node.Name; print(words[0]);", "Main"},
        {"table['b' + Drop()] = table['a']; print(table);", "{b0: kept}"},
        {"table['b' + Drop()] = words[0]; print(table);", "{b0: first}"},
        {"table['b' + Drop()] = Side::Up; words[Drop()] = Same(function() { words[Zero()] = words[0]; })[0];", ""},
        {"array<Node@> all = {node, null}; @all[Zero() + 1] = all[0]; print(all[1].Name);", "Main"},
        {"array<float> all = {1, 2}; all[Zero()] = points[1].Y; all[Zero()] *= all[1]; print(all[0]);", "8"},
    };
    for (const auto& [use, printed] : uses) {
        EXPECT_EQ(OutputOf(use, R"(
            class Item { string name; Item() {} Item(string name) { this.name = name; } }
            funcdef void Action();
            array<Item> items = {Item("first"), Item("second"), Item()};
            array<string> words = {"first", "second", "third"};
            array<Vec2> points = {Vec2(1, 2), Vec2(3, 4), Vec2()};
            array<array<int>> rows = {{1}, {2, 3}, {}};
            dictionary table = {{"a", "kept"}};
            array<string>@ Same(Action@ action) { action(); return words; }
            int Zero() { return 0; }
            int Drop() {
                items.removeAt(0); words.removeAt(0); points.removeAt(0); rows.removeAt(0); table.delete("a");
                return 0;
            })"),
                  printed)
            << use;
    }
}

TEST_F(CompilerFault, UnusualCodeRuns) {
    struct Case {
        const char* body;
        const char* declarations;
        const char* printed;
    };
    const Case cases[] = {
        {"print(Sum({1, 2}) + Sum(array<int> = {3}));", "int Sum(array<int>@ a) { return a[0]; }", "4"},
        {"int[] a = {1}; int[][] b = {a, {2, 3}}; print(b);", "", "{{1}, {2, 3}}"},
        {"print(P(1, b: 2).n); print(P(b: 3).n);", "class P { int n; P(int a = 0, int b = 0) { n = a * 10 + b; } }",
         "12 3"},
        {"P p; print(p.s);", "class P { string s; P(string t = 'a' + 'b') { s = t; } }", "ab"},
        {"P@ p = P(); const P@ c = p; Take(p); Take(c);",
         "class P {} void Take(P@ p) { print(1); } void Take(const P@ p) { print(2); }", "1 2"},
        {"A a; B b; a.Run(); b.Run();",
         "class A { funcdef void F(); void Run() { F@ f = function() { print(1); }; f(); } }"
         "class B { funcdef void F(int); void Run() { F@ f = function(n) { print(n); }; f(2); } }",
         "1 2"},
        {"dictionary d; d.set('f', Hi); @d['g'] = Hi; F@ f; d.get('f', @f); f(); cast<F>(d['g'])();",
         "funcdef void F(); void Hi() { print('hi'); }", "hi hi"},
        {"dictionary e = {{'n', 3}}; dictionary d = {{'e', @e}}; dictionary c = {{'d', @d}};"
         "print(int(cast<dictionary>(cast<dictionary>(c['d'])['e'])['n']));",
         "", "3"},
        {"Run();", "funcdef void F(int); void Run(F@ f = function(int n) {}) { f(1); print(4); }", "4"},
        {"Walk w = Idle; switch (w) { case Idle: print(1); }", "enum Walk { Run, Idle } enum Fight { Idle }", "1"},
        {"for (int n = 2147483645; n > 0; n++) switch (n) { case 2147483645: case 2147483646: print(1); break;"
         "case 2147483647: print(2); break; case -2147483648: print(3); }",
         "", "1 1 2"},
        {"int64 k = 4294967297; for (; k > 0; k -= 4294967296) switch (k) { case 1: print(1); break; case 4294967297: "
         "print(2); }",
         "", "2 1"},
        {"A a; (a.f)(); print((a.self)(2)); print(cast<A>(cast<I>(a)) + 1);",
         "funcdef void F(); interface I {} class A : I { F@ f { get { return function() { print(1); }; } }"
         "A@ self { get { return this; } } int opCall(int k) { return k; } int opAdd(int k) { return k + 2; } }",
         "1 2 3"},
        {"Take(1); Take(Vec2(2, 0));",
         "class A { float n; A(int k) { n = k; } A(Vec2 v) { n = v.X; } } void Take(A@ &in a) { print(a.n); }", "1 2"},
        {"print(a::Deep());",
         "namespace a { namespace b { class C {} int n = 5; int F() { return n; } enum E { V = 1 } }"
         "int Deep() { b::C c; b::E e = b::E::V; return b::F() + b::n + e; } }",
         "11"},
        {"Give(true ? held : other); Main@ a = this; Main@ b; Give(false ? b : a);",
         "Main@ held; Main@ other; void Give(Main@ m) { print(m is null); }", "true false"},
        {"Box b; b.inner.n = 2; print(1 + b.inner); print(int(b.inner));",
         "class In { int n; int opImplConv() const { return n; } } class Box { In inner; }", "3 2"},
        {"dictionary d = {{'p', node.Position}, {'n', node.Name}, {'h', @node.Parent}}; print(d['n']);", "", "Main"},
    };
    for (const Case& each : cases) EXPECT_EQ(Both(each.body, each.declarations), each.printed) << each.body;
}

TEST_F(CompilerFault, TemporariesLiveAsLongAsTheyAreNeeded) {
    EXPECT_EQ(Both(R"(string key = "a long key that is kept on the heap"; Flags flags; bool off;
        flags[key + 1] |= 4; flags[key + 2] <<= 1; print(flags.bits);
        for (int i = 0; i < 3; i++) print(off && flags.Has(key + i) || !off || flags.Has(key + i));)",
                   "class Flags { int bits; bool on; int &opIndex(const string &in) { return bits; }"
                   "bool &Has(const string &in) { return on; } }"),
              "8 true true true");
}

TEST_F(CompilerFault, ALongListAndTooLargeAFrame) {
    std::string list;
    std::string locals;
    for (int i = 0; i < 4200; i++) {
        list += "'' + 1,";
        locals += fmt::format("string s{};", i);
    }
    EXPECT_EQ(OutputOf("array<string> all = {" + list + "'x'}; print(all[4200]);"), "x");
    EXPECT_THAT(OutputOf(locals), HasSubstr("too many variables"));
    EXPECT_THAT(OutputOf("", "class Wide {" + locals + "}"), HasSubstr("too many fields"));
}

TEST_F(CompilerFault, ACallOfANullHandleIsAnErrorOnItsOwnLine) {
    EXPECT_THAT(Both("Action@ action; action();", "funcdef void Action();"),
                StartsWith("game.as:2:17: error: this handle is null"));
}

TEST_F(CompilerFault, AHandleMayComeByReference) {
    EXPECT_EQ(Both("Box box; Keep(box); Box@ got; Fetch(got); print(got.n);", R"(
        class Box { int n = 3; int opAdd(int k) { return n + k; } } Box@ kept;
        void Keep(Box@ &in box) { @kept = box; Box@ own = box; print(own is box); print(box + 1); print(cast<Box>(box).n); }
        void Fetch(Box@ &out box) { @box = kept; })"),
              "true 4 3 3");
}

TEST_F(CompilerFault, ACatchKeepsWhatWasDeclaredBeforeItsTry) {
    EXPECT_EQ(Both(R"(Box@ kept; try { @kept = Box(); throw("x"); } catch { print(kept !is null); }
        { Box@ earlier; }
        for (int i = 0; i < 2; i++) try { Box@ inner; print(inner is null); @inner = kept; throw("x"); } catch {})",
                   "class Box {}"),
              "true true true");
}

TEST_F(CompilerFault, AnExceptionUnwindsExactly) {
    EXPECT_EQ(Both(R"(int zero; int caught;
        for (int i = 0; i < 100000; i++) try { Three(1 / zero, 2, 3); } catch { caught++; }
        print(caught);
        try { Early(false); } catch { print("outer"); }
        try { Before(); } catch { print("outer"); })",
                   R"(void Three(int a, int b, int c) {} void Fail() { throw("x"); }
        string Early(bool on) { if (on) return "a long text that is kept on the heap"; Fail(); string late = "x"; return late; }
        void Before() { Fail(); try { print("never"); } catch { print("inner"); } })"),
              "100000 outer outer");
}

TEST_F(CompilerFault, AContextIsUsedAgainAfterItsStackGrew) {
    std::string locals;
    for (int i = 0; i < 1500; i++) locals += fmt::format("double d{} = 1;", i);
    EXPECT_EQ(Agreed("class Main : Script { int Deep(int n) { return n == 0 ? 0 : Deep(n - 1) + 1; }"
                     "void FixedUpdate(float dt) {" +
                         locals + "} void Update(float dt) { print(Deep(900)); } }",
                     3),
              "900 900 900");
}

TEST_F(CompilerFault, NoOrderedComparisonWithNanHolds) {
    for (const std::string_view type : {"float", "double"}) {
        for (const std::string_view op : {"<", "<=", ">", ">=", "==", "!="}) {
            const std::string answer = op == "!=" ? "true" : "false";
            EXPECT_EQ(Both(fmt::format(R"({0} n = sqrt(-1), one = 1; const {0} k = {0}(1e300 * 1e300) * 0;
                print(n {1} one); print(one {1} n); print(n {1} 1); print(1 {1} n); print(k {1} 1);
                if (n {1} 1) print(true); else print(false);
                if (!(one {1} n)) print(false); else print(true);
                bool ran; while (n {1} one) {{ ran = true; break; }} print(ran);)",
                                       type, op)),
                      fmt::format("{0} {0} {0} {0} {0} {0} {0} {0}", answer))
                << type << op;
        }
    }
    EXPECT_EQ(Both("float x = 2; print((x > 1) + ' ' + (x > 2) + ' ' + (x >= 2) + ' ' + (3 > x) + ' ' + (1 < x));"),
              "true false true true true");
}

TEST_F(CompilerFault, ConstantsAreWorkedOutAsVariablesAre) {
    const std::array<const char*, 4> cases[] = {
        {"int", "2147483647", "a > -1", "true"},
        {"int64", "9223372036854775807", "a > -1", "true"},
        {"uint", "0x80000000", "a % 0xFFFFFFFF", "2147483648"},
        {"uint64", "0xF000000000000000", "double(a) > 0 && float(a) > 0", "true"},
        {"double", "3e9", "uint(a)", "3000000000"},
        {"float", "1e19", "uint64(a)", "9999999980506447872"},
        {"double", "-1", "uint(a)", "4294967295"},
        {"double", "1e30", "int(a)", "-2147483648"},
        {"int", "33", "1 << a", "2"},
        {"double", "0.3", "a == 3.0 / 10 && 1e23 == 100000e18 && 1e-999 == 0 && .5 == 5e-1", "true"}};
    for (const auto& [type, value, use, printed] : cases) {
        for (const char* kind : {"const", ""})
            EXPECT_EQ(Both(fmt::format("{} {} a = {}; print({});", kind, type, value, use)), printed) << kind << use;
    }
}

TEST_F(CompilerFault, LargeIntegersAreSortedAndFoundExactly) {
    EXPECT_EQ(
        Both(R"(array<uint64> u = {18446744073709551615, 9007199254740993, 9007199254740992}; u.sortAsc(); print(u);
        array<int64> s = {-9007199254740993, -9007199254740992}; s.sortDesc(); print(s);
        print(u.find(9007199254740993) + " " + s.find(-9007199254740993)); test.NotEqual(u[2], -1);)"),
        "{9007199254740992, 9007199254740993, 18446744073709551615} {-9007199254740992, -9007199254740993} 1 1");
}

TEST_F(CompilerFault, ALambdasTypesChooseAnOverload) {
    EXPECT_EQ(
        Both(
            R"(Take(function(const string &in x) {}); Take(function(const Vec2 &in) {});
        Take(function(int &out n) { n = 3; }); Take(function(int n) {});)",
            R"(funcdef void A(const string &in); funcdef void B(const Vec2 &in); funcdef void C(int &out); funcdef void D(int);
        void Take(A@ f) { print("A"); } void Take(B@ f) { print("B"); } void Take(D@ f) { print("D"); }
        void Take(C@ f) { int n; f(n); print(n); })"),
        "A B 3 D");
}

TEST_F(CompilerFault, AProjectsOwnNamesAreLeftAlone) {
    EXPECT_EQ(Both(R"(Bus bus; bus.Connect(Hello); bus.Connect(function() { print("lambda"); }); bus.Connect(bus.Ring);
        bus.Connect(1, 2); Signal rang; rang.Connect(Hello); rang.Connect(bus.Ring); rang.Emit();
        node.Add<Health>().Died.Connect(Hello); bus.Emit(); bus.Start(4); bus.Position.X += "b"; print(bus.Position.X);
        Action@ Every = Hello; Every(); print(After(2).n); int Signal = 3; print(Signal > 2); bus.Wait();
        Bus@ timer = bus; print(timer is null); print(bus.Hp++ + bus.Get + bus.Valid);)",
                   R"(funcdef void Action(); void Hello() { print("hi"); }
        class Cell { string X = "a"; } class After { int n; After(int k) { n = k; } } class Clock { Task timer; }
        class Bus {
            Cell cell; int Hp = 1, Get = 2, Valid = 3; Action@ Wait = Hello;
            Cell@ Position { get { return cell; } }
            void Connect(Action@ action) { action(); }
            void Connect(int a, int b) { print(a + b); }
            void Ring() { print("ring"); }
            void Emit() { Wait(); }
            void Start(int n) { print(n); }
        })"),
              "hi lambda ring 3 hi ring hi 4 ab hi 2 true hi false 6");
}

TEST_F(CompilerFault, AccessorsOfOnePropertyMustAgree) {
    EXPECT_THAT(OutputOf("", "class A { int get_N() property { return 1; } void set_N(string s) property {} }"),
                HasSubstr("error:"));
    EXPECT_EQ(OutputOf("print(A().N);",
                       "class A { int get_N() property { return 1; } } class B { void set_N(string s) property {} }"),
              "1");
}

TEST_F(CompilerFault, AMillionObjectsMayShareAClass) {
    EXPECT_EQ(OutputOf("array<Cell> grid(1024 * 1024); print(grid.length());", "class Cell {}"), "1048576");
}

} // namespace
} // namespace pinion::test
