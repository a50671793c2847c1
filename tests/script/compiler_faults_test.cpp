// Code that AngelScript itself would crash on or get wrong.
#include "sim/played_project.h"

namespace pinion::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;
using CompilerFault = PlayedProject;

TEST_F(CompilerFault, AChoiceCannotBeAssignedTo) {
    for (const char* use : {"(on ? a : b) = Vec2(9, 9);", "if (on) (on ? a : b) += Vec2(9, 9);"})
        EXPECT_THAT(OutputOf(use, "bool on; Vec2 a, b;"), HasSubstr("error: a choice by ?: cannot be assigned")) << use;
    EXPECT_EQ(OutputOf("(true ? node : node).Tag = 'set'; if (true ? true : false) print(node.Tag);"), "set");
}

TEST_F(CompilerFault, WhatWouldCrashTheCompilerIsRefused) {
    constexpr std::string_view kTypes = "enum Walk { Idle } enum Fight { Idle } funcdef void Action();";
    for (const char* use :
         {"print(Idle);", "test.Equal(1, Idle);", "print(true ? Idle : Idle);", "dictionary d = {{'a', Idle}};",
          "dictionary d; string key; d[key] = Idle;", "dictionary d; d.set('a', (Idle));"})
        EXPECT_THAT(OutputOf(use, kTypes), HasSubstr("error: write Walk::Idle or Fight::Idle")) << use;
    EXPECT_THAT(OutputOf("null = 1;"), HasSubstr("null cannot be assigned to"));
    EXPECT_THAT(OutputOf("print(null.Name);"), HasSubstr("null has no members"));
    EXPECT_THAT(OutputOf("node.Add<Health>().Team <<= void;"), HasSubstr("void is no value"));
    EXPECT_THAT(OutputOf("dictionary d = {{'a', Ready()}};"), HasSubstr("Ready gives no value"));
    EXPECT_THAT(OutputOf("Side sides = {Side::Up};"), HasSubstr("a list needs an array<Side>"));
    EXPECT_THAT(OutputOf("print(Left);"), HasSubstr("Side::Left"));
    EXPECT_EQ(OutputOf("array<Walk> all = {Idle}; all[0] = Idle; print(all); int Left = 2; print(Left);", kTypes),
              "{Idle} 2");
    EXPECT_THAT(OutputOf("dictionary d; @d['a'] = function() {};"), HasSubstr("a lambda has no type here"));
    for (const char* use : {"array<Node> all(1);", "array<Health> all;", "array<Action> all(1);"})
        EXPECT_THAT(OutputOf(use, kTypes), AllOf(StartsWith("game.as:2:"), HasSubstr("as in array<Node@>"))) << use;
    EXPECT_THAT(OutputOf("Bat bat;", "class Bat { Bat(int hp = 'many') {} }"), HasSubstr("error: No conversion"));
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

} // namespace
} // namespace pinion::test
