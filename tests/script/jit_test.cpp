#include "script/jit_fixture.h"

#include <malloc.h>

#include <fstream>

namespace pinion::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;
using NativeCode = BothWays;

std::string InReady(std::string_view body, std::string_view declarations = "") {
    return fmt::format("class Main : Script {{ void Ready() {{\n{}\n}} }}\n{}", body, declarations);
}

struct Mappings {
    size_t executableBytes = 0;
    int writableAndExecutable = 0;
};

Mappings ReadMappings() {
    Mappings mappings;
    std::ifstream maps("/proc/self/maps");
    for (std::string range, access, rest; maps >> range >> access && std::getline(maps, rest);) {
        if (access[2] != 'x') continue;
        mappings.writableAndExecutable += access[1] == 'w' ? 1 : 0;
        mappings.executableBytes +=
            std::stoull(range.substr(range.find('-') + 1), nullptr, 16) - std::stoull(range, nullptr, 16);
    }
    return mappings;
}

TEST_F(NativeCode, IsUsedWhereTheProcessorAllows) {
    Agreed(InReady("int zero = 0; print(1 / zero);"));
#ifdef __x86_64__
    EXPECT_EQ(Handovers(), 1);
#else
    EXPECT_EQ(Handovers(), 0);
#endif
}

TEST_F(NativeCode, RunsEverydayScriptsWithoutTheInterpreter) {
    EXPECT_EQ(Agreed(InReady(R"(
        array<Shape@> shapes = {Square(2), Box(3), Square(4)};
        array<Node@> none;
        int total = none.length();
        for (uint i = 0; i < shapes.length(); i++) total += shapes[i].Area() + (cast<Box>(shapes[i]) is null ? 0 : 100);
        dictionary names = {{"a", 1}, {"b", "two"}};
        string text = Twice("ab") + int(names["a"]);
        switch (total) { case 137: text += "?"; case 138: text += "!"; case 139: text += "."; break; default: text = ""; }
        Vec2 sum; int count;
        Split(Vec2(1, 2), sum, count);
        node.Position = sum;
        node.Position.X += count;
        print(text + " " + node.Position.X + " " + Fibonacci(15) + " " + node.Add<Health>().Max / node.Get<Health>().Max);)",
                             R"(
        interface Shape { int Area(); }
        class Square : Shape { int side; string name = "square"; Square(int s) { side = s; } int Area() { return side * side; } }
        class Box : Square { Box(int s) { super(s); } int Area() override { return 2 * Square::Area(); } }
        string Twice(string text) { return text + text; }
        void Split(Vec2 v, Vec2 &out sum, int &out count) { sum = v + v; count = 5; }
        int Fibonacci(int n) { return n < 2 ? n : Fibonacci(n - 1) + Fibonacci(n - 2); })")),
              "abab1!. 7 610 1");
    EXPECT_EQ(Handovers(), 0);
}

TEST_F(NativeCode, AContainerCopiesEveryMemberAndStopsAtOneThatFails) {
    constexpr std::string_view kClasses = R"(
        class Part { int n; Part& opAssign(const Part &in other) { n = 6 / other.n; return this; } }
        class Base { string name; Part part; Base@ link; }
        class Whole : Base { Vec2 place; array<int> cells; Node@ owner; dictionary notes; })";
    EXPECT_EQ(Agreed(InReady(R"(Whole w; w.name = "w"; w.part.n = 2; @w.link = Base(); w.place.X = 4; w.cells = {5};
        @w.owner = node; w.notes["k"] = 7; array<Whole> all; all.insertLast(w); w.cells[0] = 0; Whole@ c = all[0];
        print(c.name + c.part.n + (c.link is w.link) + c.place.X + c.cells[0] + c.owner.Name + int(c.notes["k"]));)",
                             kClasses)),
              "w3true45Main7");
    EXPECT_THAT(Agreed(InReady("array<Whole> a(1), b; b = a;", kClasses)), HasSubstr("division by zero"));
    EXPECT_THAT(Agreed(InReady("dictionary d; d['me'] = this;")), HasSubstr("a script cannot be copied"));
}

TEST_F(NativeCode, AFailureDeepInCallsAndConstructorsHasTheSameStack) {
    const std::string report = Agreed(InReady("string kept = 'a'; Outer(kept, 0);", R"(
        class Part { array<int> cells = {1}; Part(int index) { cells[index + 1] = 2; } }
        class Whole { Part@ part; Whole(int index) { @part = Part(index); } }
        void Outer(string text, int index) { Whole whole(index); })"));
    EXPECT_THAT(report, HasSubstr("game.as:5"));
    EXPECT_THAT(report, HasSubstr("in Outer at game.as:7"));
}

TEST_F(NativeCode, CatchFindsTheVariablesAsNativeCodeLeftThem) {
    EXPECT_THAT(Agreed(InReady(R"(
        array<string> seen = {"start"}; Vec2 v(1, 2); int n = 0;
        try { for (;; n++) { seen.insertLast("" + n); v += Vec2(1, 1); Check(seen, n); } }
        catch { print(seen.length() + " " + n + " " + v.Y + " " + getExceptionInfo()); })",
                               "void Check(array<string>@ seen, int n) { string s = seen[0]; if (n == 3) throw(s); }")),
                StartsWith("5 3 6 start"));
}

TEST_F(NativeCode, ABoundFunctionThatThrowsRunsOnce) {
    EXPECT_THAT(
        Agreed(InReady("array<Item@> items = {Item(), Item()}; try { items.sortAsc(); } catch { print(calls); }",
                       "int calls = 0; class Item { int opCmp(Item@ other) { calls++; throw('no'); return 0; } }")),
        StartsWith("1"));
}

TEST_F(NativeCode, CallsFunctionHandlesAndDelegatesWithoutTheInterpreter) {
    EXPECT_EQ(Agreed(InReady(R"(
        Counter plain; Twice twice; int sum = 0;
        array<Rule@> rules = {Double, Rule(plain.Add), Rule(twice.Add)};
        Rule@ lambda = function(n) { return -n; };
        rules.insertLast(lambda);
        for (int i = 0; i < 400; i++) sum += rules[i % 4](i / 4);
        Curve@ curve = sqrt; Count@ count = Count(rules.length); Label@ label = Name;
        print(label(Vec2(sum, 0)) + " " + curve(16) + " " + count() + " " + Holder(Double).value);)",
                             R"(
        funcdef int Rule(int); funcdef float Curve(float); funcdef uint Count(); funcdef string Label(Vec2);
        int Double(int n) { return 2 * n; }
        string Name(Vec2 v) { return "x" + v.X; }
        class Counter { int total; int Add(int n) { total++; return 1; } }
        class Twice : Counter { int Add(int n) override { return 2 * Counter::Add(n); } }
        class Holder { int value; Holder(Rule@ rule) { value = rule(20); } })")),
              "x5250 4 4 40");
    EXPECT_EQ(Handovers(), 0);
}

TEST_F(NativeCode, CoroutinesRunNatively) {
    EXPECT_EQ(Agreed(R"(
        funcdef int Job(int);
        class Main : Script {
            void Ready() { Start(Run); }
            int Work(int rounds) { int sum = 0; for (int i = 0; i < rounds; i++) sum += Digit(i); return sum; }
            int Digit(int n) { return n % 10; }
            int Slowly(int rounds) { int before = Work(rounds); WaitSteps(1); return before + Work(rounds); }
            void Run() {
                int total = 0; Job@ job = Job(Slowly);
                for (int i = 0; i < 3; i++) { total += Slowly(1000); total += job(1000); WaitSteps(0); total += Work(1000); }
                print(total);
            }
        })",
                     8),
              "67500");
    // Of 30,000 iterations and calls, it sees only a few around each wait.
    EXPECT_LT(InterpretedTicks(), 100);
}

TEST_F(NativeCode, GoesOnNativelyAfterACatchOrACopy) {
    EXPECT_EQ(Agreed(InReady(R"(
        int sum = 0; Pair a, b;
        try { throw("no"); } catch { sum++; }
        for (int i = 0; i < 1000; i++) sum++;
        a.n = 5; b = a;
        for (int i = 0; i < 1000; i++) sum += b.n;
        print(sum);)",
                             "class Pair { int n; }")),
              "6001");
    EXPECT_LT(InterpretedTicks(), 50);
}

TEST_F(NativeCode, ALongCutsceneAndADeepOneAgree) {
    std::string lines;
    for (int i = 0; i < 150; i++) lines += fmt::format("Say({});", i);
    EXPECT_EQ(Agreed(fmt::format(R"(class Main : Script {{ int sum;
            void Ready() {{ Start(Run); }}
            void Say(int n) {{ for (int i = 0; i < 2; i++) sum += n; if (n % 70 == 0) WaitSteps(1); }}
            int Down(int n) {{ Color a, b; if (n == 0) WaitSteps(1); return n == 0 ? 0 : Down(n - 1) + 1; }}
            void Run() {{ {} print(sum + " " + Down(990)); }} }})",
                                 lines),
                     6),
              "22350 990");
}

TEST_F(NativeCode, ACoroutinesBudgetEndsAtTheSameTick) {
    EXPECT_THAT(Agreed(R"(class Main : Script { int ticks;
        void Ready() { Start(Run); }
        void Count() { ticks++; }
        void Run() { WaitSteps(1); while (true) { WaitSteps(0); Count(); for (int i = 0; i < 5000; i++) ticks++; } } })",
                       3),
                HasSubstr("budget"));
}

TEST_F(NativeCode, AReloadedCoroutineKeepsItsVariablesThoughTheyLookConstant) {
    const std::string script = R"(class Main : Script { void Ready() { Start(Run); }
        void Run() { int n = 5; WaitSteps(2); print(n + 1); } })";
    engine = &EngineFor(script::Execution::Native);
    Start(script);
    Step();
    Save(Edited(script, "n = 5", "n = 50"));
    Step(3);
    EXPECT_EQ(Printed(), "6");
}

TEST_F(NativeCode, AFailureInAnInlinedCallHasItsFrames) {
    const std::string report = Agreed(InReady("Vec2 v(1, 2); int n = 3; print(Outer(v, n));", R"(
        const array<int> table = {1, 2};
        int Inner(const Vec2 &in v, int n) { return table[n] + int(v.X); }
        int Outer(Vec2 v, int n) { return 1 + Inner(v * 2, n - 1); })"));
    EXPECT_THAT(report, HasSubstr("in Inner at game.as:6"));
    EXPECT_THAT(report, HasSubstr("in Outer at game.as:7"));
}

TEST_F(NativeCode, UsesTheFieldsOfNodesAndComponentsInPlace) {
    EXPECT_EQ(Agreed(InReady(R"(
        Motion2D@ motion = node.Add<Motion2D>(); Hurtbox2D@ first = node.Add<Hurtbox2D>(), second = node.Add<Hurtbox2D>();
        motion.MaxSpeed = 3; second.Multiplier = 7; first.Multiplier = 2; node.Position = Vec2(4, 5); node.Rotation = 30;
        node.Scale = Vec2(2, 3); time.Scale = 0.5;
        print(motion.MaxSpeed + " " + node.Get<Hurtbox2D>().Multiplier + second.Multiplier + " " + node.Position.Y + node.Rotation +
              node.Scale.Y + " " + time.Scale + motion.Grounded + (node.Get<RayCast2D>() is null) + node.Valid + second.Valid);
        node.Destroy();
        print("" + node.Valid + second.Valid);)")),
              "3 27 5303 0.5falsetruetruetrue falsefalse");
    EXPECT_EQ(Handovers(), 0);
}

TEST_F(NativeCode, ARunOfHooksHeedsWhatEachDoesToTheRest) {
    constexpr std::string_view kScript = R"(
        array<Agent@> all; int turn = 0;
        class Agent : Script {
            int index; int calls;
            void FixedUpdate(float dt) {
                calls++;
                node.Position += Vec2(dt, index);
                if (index % 37 != 20) return;
                switch (turn++ % 6) {
                case 0: all[index + 1].Enabled = false; break;
                case 1: if (all[index + 2].Valid) all[index + 2].node.Destroy(); break;
                case 2: calls /= turn - turn;
                case 3: for (int i = 0; i < 300; i++) scene.Spawn("empty.xml", Vec2()); node.Position += Vec2(1, 1); break;
                case 4: After(0, Later); break;
                case 5: node.Destroy(); node.Position = Vec2();
                }
            }
            void Later() { calls += 100; }
        }
        class Late : Script { void Update(float dt) { turn++; } }
        class Main : Script {
            void Ready() { for (int i = 0; i < 300; i++) { all.insertLast(scene.Spawn("empty.xml", Vec2()).Add<Agent>()); all[i].index = i; } }
            void Update(float dt) { if (time.Step == 2) all[299].node.Add<Late>(); if (time.Step == 5) print(turn + " " + all[0].calls); }
        })";
    folder.Write("empty.xml", "<Prefab Version='1'><Node/></Prefab>");
    const std::string report = Agreed(kScript, 7);
    EXPECT_THAT(report, HasSubstr("division by zero"));
    EXPECT_THAT(report, HasSubstr("destroyed"));
}

TEST_F(NativeCode, FieldsInPlaceAreCheckedAlike) {
    for (const auto& [use, message] : std::to_array<std::pair<const char*, const char*>>({
             {"node.Position = Vec2(0, 2e9);", "at most"},
             {"node.Position = Vec2(sqrt(-1), 0);", "finite"},
             {"motion.MaxSpeed = -1;", "at least"},
             {"motion.MaxSpeed = sqrt(-1);", "finite"},
             {"node.Destroy(); print(node.Position.X);", "destroyed"},
             {"node.Destroy(); node.Position = Vec2();", "destroyed"},
             {"node.Destroy(); print(motion.MaxSpeed);", "destroyed"},
             {"node.Destroy(); node.Get<Motion2D>();", "destroyed"},
             {"@motion = null; motion.MaxSpeed = 1;", "null"},
             {"Node@ none; print(none.Valid);", "null"},
         })) {
        EXPECT_THAT(Agreed(InReady(fmt::format("Motion2D@ motion = node.Add<Motion2D>(); {}", use))),
                    HasSubstr(message))
            << use;
    }
    EXPECT_THAT(Agreed(InReady("node.Add<Late>();", "class Late : Script { int step = time.Step; }")),
                HasSubstr("cannot use the world"));
}

TEST_F(NativeCode, TheBudgetEndsAtTheSameTick) {
    EXPECT_THAT(Agreed(InReady("while (true) { Count(); Thing thing; for (int i = 0; i < 1000; i++) ticks++; }",
                               "int ticks = 0; void Count() { ticks++; } class Thing { Thing() { ticks++; } }")),
                HasSubstr("budget"));
}

TEST_F(NativeCode, RecursionEndsAtTheSameDepth) {
    for (const char* locals : {"", "Color a, b, c, d, e, f, g, h, i, j, k, l; string s = 'x';"}) {
        EXPECT_THAT(
            Agreed(InReady("Down();", fmt::format("int depth = 0; void Down() {{ {} depth++; Down(); }}", locals))),
            HasSubstr("stack overflow"));
    }
    EXPECT_THAT(Agreed(InReady("Link link;", "int depth = 0; class Link { Link() { depth++; Link next; } }")),
                HasSubstr("stack overflow"));
}

TEST_F(NativeCode, AVectorIsReadAgainAfterAnyChangeToIt) {
    EXPECT_EQ(Agreed(InReady(R"(
        Vec2 a(1, 2); a.X = 5; Vec2 b = a + a; b.Y++; Vec2 c = b * 2; Set(c.X); Vec2 d = c - a;
        d.X += 1; Vec2 e = d; e *= 2; e *= Vec2(1, 2); Vec2 f = -e; print(f.X + " " + f.Y);)",
                             "void Set(float &out x) { x = 7; }")),
              "-6 -32");
}

TEST_F(NativeCode, NullHandlesFailAlike) {
    for (const char* use :
         {"thing.n = 1;", "print(thing.n);", "thing.Virtual();", "thing.Final();", "thing.v += Vec2(1, 1);",
          "print(list[0]);", "print(list.length());", "print(other.Position.X);", "Thing copy = thing;"}) {
        EXPECT_THAT(Agreed(InReady(fmt::format("Thing@ thing; array<int>@ list; Node@ other; {}", use),
                                   "class Thing { int n; Vec2 v; void Virtual() {} void Final() final { n++; } }")),
                    HasSubstr("null"))
            << use;
    }
}

TEST_F(NativeCode, ReloadsLeakNothingAndNoPageIsWritableAndExecutable) {
    // A run of the full thousand: PINION_RELOADS=1000 game_tests --gtest_filter='NativeCode.Reloads*'
    const char* asked = std::getenv("PINION_RELOADS");
    const int reloads = asked != nullptr ? std::stoi(asked) : 15;
    const auto version = [](int n) {
        return fmt::format("class Main : Script {{ array<int> a = {{1}}; void FixedUpdate(float dt) {{ a[0] = Next(); "
                           "}} int Next() {{ return {}; }} }}",
                           n);
    };
    folder.Write("game.as", version(0));
    folder.Write("main.xml", fmt::format("<Scene Version=\"1\">{}</Scene>", kOneScript));
    // With rewind on, the history rightly keeps old code alive.
    session = std::make_unique<Session>(EngineFor(script::Execution::Native), folder.Path(),
                                        GameOptions{.saveFolder = saves.Path()}, diagnostics, false);
    const auto reload = [&](int times) {
        for (int i = 0; i < times; i++) {
            Save(version(i % 10));
            Step();
        }
    };
    reload(10);
    const size_t executable = ReadMappings().executableBytes;
    const size_t pooled = script::MemoryInUse();
    const size_t heap = mallinfo2().uordblks;
    reload(reloads);
    EXPECT_EQ(Problems(), "");
    EXPECT_EQ(ReadMappings().writableAndExecutable, 0);
    EXPECT_EQ(ReadMappings().executableBytes, executable);
    EXPECT_EQ(script::MemoryInUse(), pooled);
    EXPECT_LT(mallinfo2().uordblks, heap + (64U << 10U));
}

} // namespace
} // namespace pinion::test
