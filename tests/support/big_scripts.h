#pragma once

#include "script/source/source_file.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <vector>

// Generated projects that are large in one way each, for the compiler's benchmarks and tests.
namespace pinion::test {

struct ScriptShape {
    std::string_view name;
    /// Repeated, with `#` for its number and `%` for the number before.
    std::string_view part;
    std::string_view before = {};
    std::string_view after = {};
    bool fileForEachPart = false;
};

inline constexpr std::string_view kGameClass = R"(class C# : Script {
    [Export] float Speed = 1;
    [Save] int hits;
    Signal<int> Hit;
    C%@ leader;
    array<C#@> peers;
    void Ready() { Hit.Connect(OnHit); Start(Rest); Every(1, Look); }
    void Look() { if (leader !is null) hits += leader.hits; }
    void Rest() { int extra = 1; Wait(1); hits += extra; }
    void OnHit(int power) {
        Vec2 place = node.Position;
        if (power > #) place.X += Speed * power;
        Health@ health = node.Get<Health>();
        if (health !is null) health.Damage(power);
        node.Position = place;
    }
    void Steer(Node@ target, float dt) {
        Vec2 offset = target.Position - node.Position;
        if (offset.Length() > 2) {
            node.Position += offset.Normalized() * Speed * dt;
        } else {
            hits++;
        }
    }
    int Count(const string &in tag) {
        int count = 0;
        foreach (auto peer : peers) {
            if (peer.node.Tag == tag) count += peer.hits;
        }
        return count;
    }
    string Describe(int width) {
        string text = node.Name + ": " + hits;
        for (int i = text.length(); i < width; i++) text += ".";
        if (Speed > 0.1) text += " fast";
        return text;
    }
    float Ease(float t) {
        float eased = t * t * (3 - 2 * t);
        if (eased > 1) return 1;
        return max(eased, 0.0f);
    }
    void Heal(float amount) {
        Health@ health = node.Get<Health>();
        if (health is null) return;
        health.Heal(amount * Ease(hits / 10.0f));
        Hit.Emit(-1);
        hits = 0;
    }
}
)";

inline constexpr auto kScriptShapes = std::to_array<ScriptShape>({
    {"game", kGameClass, {}, {}, true},
    {"classes",
     "class C# : Script {\n int n; C%@ other;\n void Ready() { n = other.n + #; }\n void Hit(C#@ c) { n++; }\n}\n"},
    {"files", "class C# : Script {\n int n;\n\n\n\n\n\n\n void Ready() { n++; }\n}\n", {}, {}, true},
    {"functions", "int F#(int a) {\n if (a > #) return F%(a - 1);\n return a;\n}\n"},
    {"globals", "[Save] int g# = #;\nconst float k# = #;\nVec2 v# = Vec2(g#, k%);\nint G#() { return g# + g%; }\n"},
    {"enums", "enum E# {\n None, A#, B# = A# + 2\n}\nint F#(E# e) { return e == B# ? A% : E#::None; }\n"},
    {"funcdefs", "funcdef int D#(int a, float b);\nint F#(int a, float b) { return a; }\nint G#() {\n D#@ d = F#;\n "
                 "return d(1, 2); }\n"},
    {"lambdas", "void F#() {\n After(1, function() {\n print(#);\n });\n}\n"},
    {"strings", "string F#() {\n return \"a#\" +\n \"b#\";\n}\n"},
    {"templates",
     "class T# {\n array<T#@> list;\n map<int, T%@> table;\n\n\n\n\n\n int F() { return list.length(); }\n}\n"},
    {"coroutines",
     "class C# : Script {\n Signal<int> Hit; C%@ other;\n void Ready() { Start(Run#, 1); Hit.Connect(other.OnHit); }\n"
     " void OnHit(int a) {}\n void Run#(int a) {\n Wait(1);\n Rest();\n }\n void Rest() { WaitFor(Hit); }\n}\n"},
    {"constants", "class C# {\n const int Most = #;\n int n;\n int F() { return n + Most + C%::Most; }\n}\n"},
    {"namespaces",
     "namespace n# {\n class C { Signal Rang; int n; }\n int F(C@ c) { return n%::G(); }\n int G() { return 1; }\n}\n"},
    {"interfaces",
     "interface J# { void Go(); }\nclass C# : Base, J# {\n void Go() { I@ i = this; i.Do(); }\n"
     " void Do() override { J#@ j = Get<C#>(); j.Go(); }\n}\n",
     "interface I { void Do(); } class Base : Script, I { void Do() { Start(Rest); } void Rest() { Wait(1); } }\n"},
    {"one_class", " int f#;\n int M#(int a) {\n f# += a;\n if (a > 9)\n return 0;\n\n\n\n\n\n\n\n return M%(f%);\n }\n",
     "class C : Script {\n", "}"},
    {"one_function",
     " int v# = a + #;\n if (v# > Most) {\n Vec2 p(v#, v%);\n Wait(1);\n a += int(p.Length());\n }\n\n\n\n\n",
     "class C { const int Most = 3; int F(int a) {\n", "return a; } }"},
    {"one_switch", " case # * 7:\n a += #;\n\n break;\n", "int F(int a) { switch (a) {\n", "} return a; }"},
    {"one_enum", " A#,\n", "enum E {\n", "Last } int F() { return A0 + Last; }"},
    {"one_list", " \"a#\",\n", "array<string> list = {\n", "\"z\"};"},
});

inline std::vector<script::SourceFile> BigScripts(const ScriptShape& shape, int lines) {
    std::vector<script::SourceFile> files = {{"game.as", std::string(shape.before)}};
    const auto parts = lines / static_cast<int>(std::ranges::count(shape.part, '\n'));
    for (int i = 0; i < parts; i++) {
        if (shape.fileForEachPart) files.push_back({fmt::format("part{}.as", i), {}});
        for (const char c : shape.part) {
            if (c == '#' || c == '%') {
                files.back().text += std::to_string(c == '#' ? i : std::max(i - 1, 0));
            } else {
                files.back().text += c;
            }
        }
    }
    files.back().text += shape.after;
    return files;
}

} // namespace pinion::test
