#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <random>
#include <string>

namespace pinion::test {

inline constexpr std::array<std::string_view, 10> kNumberTypes = {"int",   "uint",  "int64",  "uint64", "int8",
                                                                  "uint8", "int16", "uint16", "float",  "double"};
inline constexpr size_t kFirstReal = 8;
inline constexpr size_t kFloat = 8;

/// Makes seeded programs that compute at random, and may fail anywhere.
class ProgramMaker {
public:
    enum class With {
        Numbers,
        /// Also more variables than there are registers, methods, function handles, `try` and the fields of nodes.
        Calls,
        /// Also as coroutines.
        Waits,
    };

    ProgramMaker(unsigned seed, With with) : random_(seed), with_(with) {}

    std::string Make() {
        std::string text = "class Cell { int n; Vec2 v; int Get(int k) { return n ^ k; } }\n"
                           "class Wide : Cell { int Get(int k) override { return n / k; } }\n"
                           "array<Cell@> cells = {Cell(), Wide(), Cell(), null}; array<string> log;\n";
        std::string fields = "Vec2 fv;\n";
        std::string locals = "Vec2 lv(3, -4);";
        // Enough of these push the variables that follow out of the translator's sight.
        for (size_t i = 0, count = Below(4) == 0 ? 20 + Below(30) : 0; i < count; i++)
            locals += fmt::format("Color unused{};", i);
        std::string results = "log.insertLast('' + lv.X + lv.Y";
        for (size_t type = 0; type < kNumberTypes.size(); type++) {
            text += fmt::format("{0} g{1} = {2}; array<{0}> a{1} = {{1, 2, 3}}; {0} Pass{1}({0} x, double y) {{ return "
                                "y > 3 ? x : {0}(y); }}\n",
                                kNumberTypes[type], type, Constant(type));
            text += fmt::format("map<int, {}> m{} = {{{{2, 5}}, {{0, 7}}}};\n", kNumberTypes[type], type);
            fields += fmt::format("const {} c{} = {};\n", kNumberTypes[type], type, Constant(type));
            fields += fmt::format("{} f{} = {};\n", kNumberTypes[type], type, Constant(type));
            locals += fmt::format("{} l{} = {};", kNumberTypes[type], type, Constant(type));
            results += fmt::format(" + ' ' + l{}", type);
        }
        if (with_ != With::Numbers) {
            text += kRules;
            fields += Methods();
            for (size_t i = 0; i < kCopies; i++) {
                for (const size_t type : kCopiedTypes) {
                    locals += fmt::format("{0} l{1}_{2} = f{1} + {2};", kNumberTypes[type], type, i);
                    results += fmt::format(" + ' ' + l{}_{}", type, i);
                }
                locals += fmt::format("Vec2 lv{0} = fv + Vec2({0}, 1);", i);
                results += fmt::format(" + ' ' + lv{0}.X + lv{0}.Y", i);
            }
        }
        // A failure ends its call, so there are many short ones.
        std::string calls;
        for (int i = 0; i < kCalls; i++) {
            std::string body;
            for (int s = 0; s < 4; s++) body += Statement(2) + '\n';
            fields += fmt::format(
                "void Part{}() {{ {}\ntry {{ {} }} catch {{ log.insertLast(getExceptionInfo()); }}\n{}); }}\n", i,
                locals, body, results);
            calls += fmt::format(fmt::runtime(with_ == With::Waits ? "case {0}: Start(Part{0}); break;\n"
                                                                   : "case {0}: Part{0}(); break;\n"),
                                 i);
        }
        return fmt::format("{}class Main : Script {{ {} int turn = 0; void FixedUpdate(float dt) {{ switch (turn++ % "
                           "{}) {{ {} }} }} }}",
                           text, fields, kCalls, calls);
    }

    static constexpr int kCalls = 12;

private:
    static constexpr size_t kCopies = 5;
    static constexpr std::array<size_t, 4> kCopiedTypes = {0, 2, 8, 9};
    static constexpr size_t kMethods = 6;
    static constexpr std::string_view kParameters = "int l0, uint l1, float l8, Vec2 lv";
    static constexpr std::string_view kRules = R"(
        funcdef int Rule(int, uint, float, Vec2); funcdef Vec2 Turn(const Vec2 &in); funcdef float Curve(float);
        int Plain(int a, uint b, float c, Vec2 v) { return a / int(b & 7) + int(c + v.Y); }
        Vec2 Flip(const Vec2 &in v) { return Vec2(v.Y, v.X); }
        void Split(const Vec2 &in v, Vec2 &out half, float &out x, bool &out far) { half = v / 2; x = v.X; far = v.Y > 1; }
        Vec2 left, right; Vec2 &Either(bool first) { if (first) return left; return right; }
        class Holder { int n; Vec2 v; Holder(int k, const Vec2 &in at) { n = 60 / (k & 3); v = at; } }
        Turn@ turn2 = Flip; Curve@ curve = floor; bool far;
    )";

    // Short ones are inlined. Each may call those before it.
    std::string Methods() {
        std::string text = "array<Rule@> rules; Health@ health;\n";
        std::string rules;
        inMethod_ = true;
        for (; methods_ < kMethods; methods_++) {
            const std::string statement = Below(2) == 0 ? "" : Statement(static_cast<int>(Below(2)));
            text += fmt::format("int M{}({}) {{ {} return {}; }}\n", methods_, kParameters, statement, Number(0, 1));
            rules += fmt::format("Rule(M{}), ", methods_);
        }
        for (int i = 0; i < 2 && with_ == With::Waits; i++) {
            const std::string before = Statement(0);
            text += fmt::format("int W{}({}) {{ {} WaitSteps(l1 & 1); return {}; }}\n", i, kParameters, before,
                                Number(0, 1));
        }
        inMethod_ = false;
        return fmt::format("{}void Ready() {{ @health = node.Add<Health>(); rules = {{{}Plain, null}}; @rules[0] = "
                           "function(a, b, c, v) {{ return a + int(v.X); }}; }}\n",
                           text, rules);
    }

    std::string Arguments(int depth) {
        return Fill("({}, l1, {}, {})", {Number(0, depth), Number(kFloat, 0), Vector(depth)});
    }

    std::string Call(int depth) {
        switch (Below(methods_ > 0 ? 8 : 4)) {
        case 0: return "Plain" + Arguments(depth);
        case 1: return Fill("Holder({}, {}).n", {Number(0, depth), Vector(0)});
        case 2:
            return Fill(OneOf({"curve({0})", "floor({0})", "ceil({0})", "min({1}, l0)", "max(l0, {1})"}),
                        {Number(kFloat, depth), Number(0, depth)});
        case 3: return OneOf({"node.Position.X", "node.Scale.Y", "health.Max", "time.Step", "node.Get<Health>().Max"});
        case 4:
            if (!inMethod_) return Fill("rules[l1 % {}]{}", {Below(8) == 0 ? "8" : "7", Arguments(depth)});
            [[fallthrough]];
        default: return Fill("M{}{}", {std::to_string(Below(methods_)), Arguments(depth)});
        }
    }

    // All of the copies are wanted at once, in a loop.
    std::string Pressure(int depth) {
        std::string body;
        for (size_t i = 0; i < 12; i++) {
            const size_t type = kCopiedTypes[Below(kCopiedTypes.size())];
            body += Below(4) == 0 ? Fill("{} = {} - {} * 0.5f;", {Local("lv"), Local("lv"), Local("lv")})
                                  : Fill("{} = {} - {};", {Local(type), Local(type), Local(type)});
            if (Below(6) == 0) body += Fill("if ({}) {}", {Condition(0), Below(3) == 0 ? "continue;" : Statement(0)});
        }
        return Fill(OneOf({"{{ int n{0} = 0; while (n{0}++ < 4) {{ {1} }} }}",
                           "{{ int n{0} = 0; do {{ {1} }} while (++n{0} < 3 && l0 != 5); }}"}),
                    {std::to_string(depth), body});
    }

    std::string Local(const std::string& stem) { return fmt::format("{}{}", stem, Below(kCopies)); }
    std::string Local(size_t type) { return Local(fmt::format("l{}_", type)); }
    bool HasCopies() const { return with_ != With::Numbers && !inMethod_; }
    std::string VectorPlace() { return HasCopies() && Below(2) == 0 ? Local("lv") : OneOf({"lv", "fv"}); }

    std::string CallingStatement(int depth) {
        const bool waits = with_ == With::Waits && !inMethod_;
        switch (Below(depth > 0 && !inMethod_ ? 11 : 7)) {
        case 0: return Fill("Split({}, {}, {}, far);", {Vector(1), VectorPlace(), Place(kFloat)});
        case 1: return Fill("({} ? {} : {}).Y += 2;", {Condition(0), VectorPlace(), VectorPlace()});
        case 2: return Fill("Either({}) += turn2({});", {Condition(0), Vector(1)});
        case 3: return Fill("node.Position = {};", {Vector(1)});
        case 4: return waits ? "WaitSteps(1);" : Fill("{} = Flip({});", {VectorPlace(), VectorPlace()});
        case 5:
            return waits ? Fill("l0 = l0 * 3 + W{}{};", {OneOf({"0", "1"}), Arguments(0)}) : "far = !far || l0 > 2;";
        case 6:
            return Fill("{{ Cell@ held = {}; l0 += held is null ? 1 : held.n; @cells[2] = cells[l1 & 1]; }}", {Cell()});
        case 7:
            return Fill("try {{ {} {} }} catch {{ l0++; {} }}",
                        {Statement(depth - 1), Statement(depth - 1), Statement(0)});
        case 8:
            return Fill("try {{ {} throw('' + l0); }} catch {{ log.insertLast(getExceptionInfo()); }}",
                        {Statement(depth - 1)});
        default: return Pressure(depth);
        }
    }

    size_t Below(size_t count) { return random_() % count; }
    std::string OneOf(std::initializer_list<const char*> choices) { return choices.begin()[Below(choices.size())]; }

    std::string Constant(size_t type) {
        const std::string value =
            type >= kFirstReal
                ? OneOf({"0.0", "1.0", "-1.5", "0.1", "3.25", "7.0", "-1e10", "3e9", "1e19", "1e30", "1e-30"})
                : OneOf({"0", "1", "-1", "2", "3", "7", "31", "33", "-128", "255", "65535", "2147483647", "-2147483648",
                         "0x8000000000000000", "0x123456789abcdef"});
        return fmt::format("{}({})", kNumberTypes[type], value);
    }

    std::string Place(size_t type) {
        if (Below(8) == 0) return fmt::format("a{}[uint(l0) % {}]", type, Below(8) == 0 ? 4 : 3);
        if (Below(10) == 0) return fmt::format("m{}[l0 & 3]", type);
        if (type == 0 && Below(6) == 0) return Cell() + ".n";
        if (type == kFloat && Below(4) == 0) return OneOf({"lv.X", "lv.Y", "fv.X", "fv.Y"});
        if (HasCopies() && std::ranges::count(kCopiedTypes, type) > 0 && Below(2) == 0) return Local(type);
        if (inMethod_ && type > 1 && type != kFloat) return fmt::format("{}{}", OneOf({"f", "g"}), type);
        return fmt::format("{}{}", OneOf({"l", "l", "f", "g"}), type);
    }

    std::string Cell() { return fmt::format("cells[uint(l1) % {}]", Below(8) == 0 ? 4 : 3); }

    // Braces make the operands in order, so a seed gives the same program with every compiler.
    static std::string Fill(std::string_view pattern, const std::array<std::string, 3>& parts) {
        return fmt::format(fmt::runtime(pattern), parts[0], parts[1], parts[2]);
    }

    std::string Operator(size_t type) {
        if (type >= kFirstReal) return OneOf({"+", "-", "*", "+", "-", "*", "/", "%"});
        return OneOf({"+", "-", "*", "+", "-", "*", "/", "%", "&", "|", "^", "<<", ">>", ">>>"});
    }

    std::string Number(size_t type, int depth) {
        if (depth == 0) return Place(type);
        return fmt::format("{}({})", kNumberTypes[type], Operation(type, depth - 1));
    }

    std::string Operation(size_t type, int depth) {
        if (with_ != With::Numbers && Below(4) == 0) return Call(depth);
        switch (Below(12)) {
        case 0:
        case 1: return Number(Below(kNumberTypes.size()), depth);
        case 2: return Fill("{} ? {} : {}", {Condition(depth), Number(type, depth), Number(type, depth)});
        case 3: return Fill("Pass{}({}, {})", {std::to_string(type), Number(type, depth), Number(9, depth)});
        case 4: return Fill("{}.Get({})", {Cell(), Number(0, depth)});
        case 5:
            return Fill("{} {} {}",
                        {Number(type, depth), Below(6) == 0 ? "**" : OneOf({"+", "-", "*"}), Constant(type)});
        case 8:
            return Fill("{} {} {}",
                        {Number(type, depth), OneOf({"/", "%"}), OneOf({"2", "3", "7", "10", "641", "2147483647"})});
        case 6: return Fill("{}{}", {type >= kFirstReal || type % 2 == 0 ? "-" : "~", Number(type, depth)});
        case 7:
            return Fill(OneOf({"{0}.Length()", "{0}.LengthSquared()", "{0}.Dot({1})", "{0}.DistanceTo({1})",
                               "sqrt(abs({2}))", "min({2}, {0}.X)", "max({0}.Y, {2})"}),
                        {Vector(depth), Vector(depth), Number(kFloat, depth)});
        default: return Fill("{} {} {}", {Number(type, depth), Operator(type), Number(type, depth)});
        }
    }

    std::string Vector(int depth) {
        if (depth == 0 && HasCopies() && Below(3) == 0) return Local("lv");
        if (depth == 0) return Below(6) == 0 ? Cell() + ".v" : OneOf({"lv", "fv", "Vec2(0.5, 2)", "Vec2()"});
        return Fill(OneOf({"({0} + {1})", "({0} - {1})", "({0} * {1})", "(-{0})", "({0} * {2})", "({2} * {0})",
                           "({0} / {2})", "{0}.Normalized()", "{0}.LimitLength({2})", "Vec2({2}, {0}.X)",
                           "{0}.LimitLength(0.75f)", "{0}.DirectionTo({1})"}),
                    {Vector(depth - 1), Vector(depth - 1), Number(kFloat, depth - 1)});
    }

    std::string Condition(int depth) {
        if (depth > 0 && Below(3) == 0)
            return Fill("({} {} !{})", {Condition(depth - 1), OneOf({"&&", "||", "^^"}), Condition(depth - 1)});
        const size_t type = Below(kNumberTypes.size());
        return Fill("({} {} {})", {Number(type, depth), OneOf({"<", "<=", ">", ">=", "==", "!="}),
                                   Below(2) == 0 ? Constant(type) : Number(type, depth)});
    }

    std::string Statement(int depth) {
        if (with_ != With::Numbers && Below(3) == 0) return CallingStatement(depth);
        const size_t type = Below(kNumberTypes.size());
        switch (Below(depth > 0 ? 12 : 7)) {
        case 0: return Fill("{}{};", {Place(type), OneOf({"++", "--"})});
        case 1: return Fill("{} {}= {};", {Place(type), Operator(type), Number(type, 1)});
        case 2:
            return Fill("{} {} {};",
                        {Below(4) == 0 ? Cell() + ".v" : VectorPlace(), OneOf({"=", "+=", "-=", "*="}), Vector(2)});
        case 3:
            return Fill("{} = {};",
                        {Place(type),
                         Below(3) == 0 ? fmt::format("{}c{}", OneOf({"", "this.", "Main::"}), type) : Constant(type)});
        case 7:
            return Fill("if ({}) {{ {} }} else {{ {} }}", {Condition(1), Statement(depth - 1), Statement(depth - 1)});
        case 8:
            return Fill("for (int i{0} = 0; i{0} < 3; i{0}++) {{ {1} if ({2}) break; }}",
                        {std::to_string(depth), Statement(depth - 1), Condition(0)});
        case 9:
            return Fill("switch ({} & 7) {{ case 1: case 2: {} case 3: case 5: break; case 4: default: {} }}",
                        {Number(0, 1), Statement(depth - 1), Statement(depth - 1)});
        case 10:
        case 11:
            return Fill("foreach (auto x{0}, auto k{0} : {1}) {{ l0 += int(x{0}) + k{0}; {2} }}",
                        {std::to_string(depth), fmt::format("{}{}", OneOf({"a", "m"}), type), Statement(depth - 1)});
        case 4: return Fill("m{}.delete({} & 3);", {std::to_string(type), Number(0, 1)});
        default: return Fill("{} = {};", {Place(type), Number(type, 3)});
        }
    }

    std::mt19937 random_;
    With with_;
    size_t methods_ = 0;
    bool inMethod_ = false;
};

} // namespace pinion::test
