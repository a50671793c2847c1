// Values that follow a callback, and lambdas as callbacks.
#include "script/jit_fixture.h"

namespace pinion::test {
namespace {

using testing::HasSubstr;
using BoundCallbacks = BothWays;

TEST_F(BoundCallbacks, ValuesFollowTheSignalsOwnAndAreConverted) {
    EXPECT_EQ(
        Agreed(R"(class Item { int n = 3; void Show(const string &in word) { print(word + n); } } class Sword : Item {}
        namespace shop { enum Size { Small, Large } void Sell(Size size, array<int> list) { print(size); print(list); } }
        class Main : Script {
            Signal<int, string> Rang;
            void Ready() {
                Sword sword; array<int> list = {1};
                for (uint i = 0; i < 2; i++) Rang.Connect(Choose, i);
                Rang.Connect(Both, 2); Rang.Emit(7, "x");
                node.Add<Health>().Damaged.Connect(OnDamaged, "ow"); node.Get<Health>().Damage(1);
                After(0, Take, sword, null, node); After(0, sword.Show, "n" + 1); After(0, shop::Sell, shop::Large, list);
                list[0] = 9; Every(0.01, Choose, 5);
            }
            void Choose(int i) { print("chose" + i); }
            void Both(int n, float half) { print(n / half); }
            void OnDamaged(float amount, string word) { print(word + amount); }
            void Take(Item@ item, Item@ none, Node@ place) { print(item.n + " " + (none is null) + place.Name); }
        })",
               2),
        "chose0 chose1 3.5 ow1 3 trueMain n13 Large {1} chose5");
}

TEST_F(BoundCallbacks, ATimerLeavesParametersTheirDefaults) {
    EXPECT_EQ(Agreed(R"(class Main : Script {
            void Ready() { After(0, Hit, node); After(0, Hit, node, 5); After(0, Hit, node, 6, "y"); }
            void Hit(Node@ foe, int power = 1 + 2, const string &in word = "x") { print(foe.Name + power + word); }
        })",
                     2),
              "Main3x Main5x Main6y");
}

TEST_F(BoundCallbacks, SoDoesAConnectionAfterAsManyOfTheSignalsValuesAsFit) {
    constexpr std::string_view kScript = R"(class Main : Script {
        const int Usual = 9;
        Signal Rang; Signal<int> Counted;
        void Ready() {
            Rang.Connect(Choose, 1); Rang.Connect(Choose, 2, 3); Rang.Connect(Reset); Rang.Emit();
            Counted.Connect(Choose); Counted.Connect(Choose, 5); Counted.Connect(Say, "a"); Counted.Emit(4);
            Health@ health = node.Add<Health>();
            health.Damaged.Connect(Say, "b"); health.Damaged.Connect(OnHit, "c"); health.Damage(6);
            After(0, Reset);
        }
        void Choose(int index, int extra = Usual) { print(index + "+" + extra); }
        void Reset(bool hard = true) { print(hard); }
        void Say(const string &in word, int times = 2) { print(word + times); }
        void OnHit(float amount, const string &in side, float knock = 0.5) { print(amount + side + knock); }
    })";
    constexpr std::string_view kPrinted = "1+9 2+3 true 4+9 4+5 a2 b2 6c0.5 true";
    EXPECT_EQ(Agreed(kScript), kPrinted);
    EXPECT_EQ(Agreed(std::string(kScript) + "class Plug { void Connect(int socket) {} }"), kPrinted);
    EXPECT_THAT(ProblemsOf(Edited(kScript, "Rang.Connect(Reset)", "Rang.Connect(Choose)")),
                HasSubstr("this handler takes (int, int), but the signal gives ()"));
}

TEST_F(BoundCallbacks, AConstantHandleIsPassedOnAsAHandle) {
    EXPECT_EQ(Agreed(R"(class Item { int n; } funcdef void Taker(Item@ const);
        class Main : Script {
            Item item; Signal Rang;
            void Take(Item@ const given) { print(given is item); }
            void Ready() {
                Taker@ taker = Taker(Take);
                Start(Take, item); Start(taker, item); Rang.Connect(Take, item); Rang.Emit(); After(0, Take, item);
                Start(function(Item@ const given, Main@ main) { print(given is main.item); }, item, this);
            }
        })"),
              "true true true true true");
}

TEST_F(BoundCallbacks, OverloadsAndHandlesAreMatchedAtTheCall) {
    constexpr std::string_view kOverloads = R"(funcdef void Taker(float); class Item {}
        void Say(float x) { print("real" + x); } void Say(const string &in s) { print("text" + s); } void Say(Item@ item) { print("item"); })";
    EXPECT_EQ(
        OutputOf(
            R"(Signal go; Item item; Taker@ taker = Say; go.Connect(Say, 1); go.Connect(Say, "a"); go.Connect(Say, item);
        go.Connect(taker, 2); go.Emit();)",
            kOverloads),
        "real1 texta item real2");
    EXPECT_THAT(OutputOf("After(1, Say, Vec2());", kOverloads),
                HasSubstr("there is no method Say here that takes (Vec2)"));
}

TEST_F(BoundCallbacks, ALambdaIsACallback) {
    const std::string script = R"(class Main : Script {
        Signal<int, string> Rang; int count;
        void Ready() {
            Rang.Connect(function() { print("none"); }); Rang.Connect(function(n, word) { print(word + n); });
            Rang.Connect(function(int n, Main@ self) { self.count += n; }, this); Rang.Emit(7, "x"); print(count);
            node.Add<Health>().Damaged.Connect(function(amount) { print(amount); }); node.Get<Health>().Damage(2);
            After(0, function(string word) { After(0, function(string again) { print(again); }, word + "!"); }, "late");
        } })";
    EXPECT_EQ(Agreed(script, 4), "none x7 7 2 late!");
    EXPECT_EQ(Agreed(script + "class Bus { void Connect(int a, int b) {} }", 4), "none x7 7 2 late!");
}

TEST_F(BoundCallbacks, ALambdaCanBeStartedAndAValueWaitedFor) {
    EXPECT_EQ(Agreed(R"(int Ask() { WaitSteps(1); return 4; } void Say(int a, string b) { print(b + a); }
        class Main : Script { void Ready() {
            Start(function(const string &in word, Node@ place) {
                After(0, Say, Ask(), word + place.Name);
                foreach (auto n, auto key : map<string, int> = {{"k", Ask()}}) Say(n + Ask(), key);
            }, "at", node);
        } })",
                     6),
              "atMain4 k8");
    EXPECT_THAT(OutputOf("After(1, Slow, 2);", "void Slow(int n) { Wait(n); }"), HasSubstr("Slow waits"));
}

TEST_F(BoundCallbacks, TheyEndWithTheScriptThatMadeThem) {
    EXPECT_EQ(Agreed("class Main : Script { void Ready() { Every(0.01, function(Node@ own) { print('once'); "
                     "own.Destroy(); }, node); } }",
                     5),
              "once");
}

constexpr std::string_view kRepeating = R"(enum Mood { Calm, Angry } class Item { int n; }
    class Main : Script {
        Signal<int> Beat; Item item;
        void Ready() { Wire(); }
        void Wire() {
            /*first*/ Every(1.0 / 60, Show, item, Angry, 2);
            Beat.Connect(function(int n, string word) { print(word + n); }, "a");
            Beat.Connect(function() { print("b"); });
        }
        void Show(Item@ held, Mood mood, int size) { print(mood); print(size / 4); Beat.Emit(held is item ? ++held.n : 0); }
    })";

TEST_F(BoundCallbacks, TheyRewind) {
    Start(kRepeating);
    Step(2);
    Snapshot snapshot;
    TheWorld().Save(snapshot);
    Printed();
    TheGame().RunFrame();
    const uint64_t hash = TheWorld().Hash();
    const std::string printed = Printed();
    EXPECT_THAT(printed, HasSubstr("Angry 0 a2 b"));
    TheWorld().Restore(snapshot);
    TheGame().RunFrame();
    EXPECT_EQ(TheWorld().Hash(), hash);
    EXPECT_EQ(Printed(), printed);
}

TEST_F(BoundCallbacks, TheyReloadThroughEdits) {
    Start(kRepeating);
    Step(2);
    std::string script(kRepeating);
    const auto edit = [&](std::string_view from, std::string_view to) {
        Save(script = Edited(script, from, to));
        Printed();
        Step();
        return Printed() + Problems();
    };
    EXPECT_EQ(edit("{ Calm,", "{ Sad, Calm,"), "Angry 0 a2 b");
    EXPECT_EQ(edit("int size", "float size"), "Angry 0.5 a3 b");
    EXPECT_EQ(edit("word + n", "n + word"), "Angry 0.5 4a b");
    EXPECT_EQ(edit("/*first*/", "Beat.Connect(function() { print('new'); });"), "Angry 0.5 5a b new");
    EXPECT_THAT(edit(R"(Beat.Connect(function() { print("b"); });)", ""),
                testing::AllOf(testing::StartsWith("Angry 0.5 6a newgame.as"),
                               HasSubstr("a lambda in Main::Wire is gone, so its connection was dropped")));
}

TEST_F(BoundCallbacks, ATableOfMethodsFollowsEdits) {
    std::string script = R"(funcdef void Attack(int power); void Roar(int power) { print("roar" + power / 2); }
        class Main : Script {
            array<Attack@> attacks = {Attack(Slam)};
            array<Attack@> learned;
            int turns;
            void FixedUpdate(float dt) {
                if (turns++ == 0) { learned.insertLast(Attack(Slam)); learned.insertLast(Roar); }
                foreach (auto attack : attacks) attack(1);
                foreach (auto attack : learned) attack(3);
            }
            void Slam(int power) { print("slam" + power / 2); }
            void Kick(int power) { print("kick"); }
        })";
    Start(script);
    Step(2);
    const auto play = [&] {
        Save(script);
        Printed();
        Step();
        return Printed() + Problems();
    };
    script = Edited(script, "{Attack(Slam)}", "{Attack(Slam), Attack(Kick)}");
    EXPECT_EQ(play(), "slam0 kick slam1 roar1");
    while (script.find("int power") != std::string::npos) script.replace(script.find("int power"), 3, "float");
    EXPECT_EQ(play(), "slam0.5 kick slam1.5 roar1.5");
}

} // namespace
} // namespace pinion::test
