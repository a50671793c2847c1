// format, text, arrays, random numbers, noise, constants and bindings to globals.
#include "core/noise.h"
#include "script/jit_fixture.h"
#include "script/path_survey.h"
#include "sim/saves/save_scenario.h"
#include "support/allocations.h"
#include "support/pins.h"
#include "view/ui/label.h"

namespace pinion::test {
namespace {

using testing::HasSubstr;

class ScriptLibrary : public BothWays {
protected:
    std::string Does(std::string_view body, std::string_view declarations = "") {
        return Agreed(fmt::format("{}\nclass Main : Script {{ void Ready() {{ {} }} }}", declarations, body));
    }
    std::string Value(std::string_view expression, std::string_view declarations = "") {
        return Does(fmt::format("print({});", expression), declarations);
    }
    /// All in one program, since compiling is what takes the time.
    void ExpectValues(const std::vector<std::pair<std::string, std::string>>& cases,
                      std::string_view declarations = "") {
        std::string body;
        std::string expected;
        for (const auto& [expression, value] : cases) {
            body += fmt::format("print('[' + {} + ']');\n", expression);
            expected += fmt::format("{}[{}]", expected.empty() ? "" : " ", value);
        }
        EXPECT_EQ(Does(body, declarations), expected);
    }
    /// What the compiler says of a statement that never runs.
    std::string Refusal(std::string_view statement) {
        return ProblemsOf(fmt::format("void F() {{ {} }}", statement), "");
    }
};

using ScriptFormat = ScriptLibrary;
using ScriptText = ScriptLibrary;
using ScriptMaths = ScriptLibrary;
using ScriptRandom = ScriptLibrary;
using GlobalBindings = ScriptLibrary;

TEST_F(ScriptFormat, ShowsEveryKindOfValue) {
    ExpectValues({{"format('HP {}/{}', 3, 10)", "HP 3/10"},
                  {"format('{{{}}} }}{{', true)", "{true} }{"},
                  {"format('none')", "none"},
                  {"format('{1} {0} {1}', 'a', 'b', 'unused')", "b a b"},
                  {"format('{} {} {} {}', 0.1f + 0.2f, 2.0, 1234567.0, 1e20)", "0.3 2 1234567 1e+20"},
                  {"format('{} {}', int64(1) << 63, ~uint64(0))", "-9223372036854775808 18446744073709551615"},
                  {"format('{} {:d} {:>5}', Mood::Calm, Mood::Calm, Mood::Calm)", "Calm 4  Calm"},
                  {"format('{} {:.1f} {}', Vec2(1, 2.5), Vec2(1, 2.26), Color::Red)", "(1, 2.5) (1.0, 2.3) #ff0000"},
                  {"format('{} {} {}', node, node.Name, null)", "/Main Main null"},
                  {"format('{} {:.1f}', array<int> = {1, 2}, bag['a'])", "{1, 2} 1.5"},
                  {"format('{}{}{}{}{}{}{}{}{}{}{}{}{}{}{}{}', 1,2,3,4,5,6,7,8,9,0,1,2,3,4,5,6)", "1234567890123456"}},
                 "enum Mood { Calm = 4 } dictionary bag = {{'a', 1.5}};");
}

TEST_F(ScriptFormat, PadsAndRounds) {
    ExpectValues({{"format('{:4}|{:4}|{:<4}|{:>4}|{:*^5}', 1, 'a', 1, 'a', 'ab')", "   1|a   |1   |   a|*ab**"},
                  {"format('{:03} {:03} {:+} {:+04} {:06.2f}', 7, -7, 7, 7, -1.5)", "007 -07 +7 +007 -01.50"},
                  {"format('{:00} {:0.00} {:00.0} {:0}', 5, 5, 1.26, 2.7)", "05 5.00 01.3 3"},
                  {"format('{:.2} {:.0f} {:f} {:.1e}', 123.456, 2.7, 1, 1250.0001)", "123.46 3 1.000000 1.3e+03"},
                  {"format('{:.1f} {:05} {}', -0.01, sqrt(-1), -exp(999))", "0.0   nan -inf"},
                  {"format('{:x} {:04X} {:b} {:x}', 255, 255, 5, -255)", "ff 00FF 101 -ff"},
                  {"format('{:,} {:,} {:,.2f} {:,}', 1234567, -123, 1234.5, 1000)", "1,234,567 -123 1,234.50 1,000"},
                  {"format('{:·>4}|{:.2}|{:3}|', 'é', 'äöü', '日本')", "···é|äö|日本 |"}});
}

TEST_F(ScriptFormat, ALiteralPatternIsCheckedWhenCompiling) {
    for (const auto& [call, message] : std::vector<std::pair<std::string, std::string>>{
             {"'{} {}', 1", "game.as:1:12: error: format: the text takes 2 values, but is given 1"},
             {"'{}', 1, 2", "takes 1 value, but is given 2"},
             {"'{2}', 1, 2", "takes 3 values"},
             {"'{hp}', 1", "cannot name a value"},
             {"'{', 1", "write '{{'"},
             {"'}'", "write '}}'"},
             {"'{0} {}', 1", "number all the placeholders, or none"},
             {"'{:q}', 1", "is not a placeholder"},
             {"'{:x}', 1.5", "needs a whole number"},
             {"'{:.2f}', 'a'", "needs a number"},
             {"'{:.2d}', 1", "has no decimals"},
             {"'{:99999999999999999999}', 1", "limit of 1000"}}) {
        EXPECT_THAT(Refusal(fmt::format("format({});", call)), HasSubstr(message));
    }
    EXPECT_THAT(Does("string text = '{} {}'; print('ran'); format(text, 1);"),
                testing::AllOf(HasSubstr("ran"), HasSubstr("takes 2 values")));
}

TEST_F(ScriptFormat, ATranslationMayLeaveAValueOut) {
    ExpectValues({{"format(tr('a coin', '{} coins', 1), 1)", "a coin"},
                  {"format(tr('{} has a coin', '{} has {} coins', 1), 'Wren', 1)", "Wren has a coin"},
                  {"format('{{}} {0}', 1, 2)", "{} 1"}});
    EXPECT_THAT(Refusal("format('{{0}}', 1);"), HasSubstr("takes 0 values, but is given 1"));
}

TEST_F(ScriptFormat, AProjectsOwnNamesWin) {
    ExpectValues({{"format('{', 1)", "own"}, {"(Random().Pick(2) + Noise)", "5"}, {"int(Color::White)", "9"}},
                 R"(string format(string text, int n) { return 'own'; } class Random { int Pick(int n) { return n; } }
                    int Noise = 3; enum Color { White = 9 })");
}

TEST(ScriptFormatPaths, APatternStandsForEveryFileThatItCanName) {
    const auto texts = script::SurveyTexts({"a.as", R"(scene.Load(format("levels/{}_{1:02}.xml", a, b));)"});
    ASSERT_EQ(texts.size(), 1U);
    EXPECT_EQ(texts[0].pattern, "levels/*_*.xml");
}

TEST_F(ScriptText, SearchesAndEdits) {
    ExpectValues({{"'aXaXa'.replace('a', 'aa') + 'aaa'.replace('aa', '')", "aaXaaXaaa"},
                  {R"(' \t a b\u00a0\u3000\r\n'.trim() + '  '.trim() + 'à'.trim())", "a bà"},
                  {"'straße ﬁn ёж ǆ 1'.toUpper()", "STRASSE FIN ЁЖ Ǆ 1"},
                  {"'ÀB ΟΔΟΣ ΣΟΣ. Σ'.toLower()", "àb οδος σος. σ"},
                  {R"(('a\xff'.toUpper() == 'A\xff' && 'A\xff'.toLower() == 'a\xff'))", "true"},
                  {"'ab'.startsWith('') + '' + 'ab'.endsWith('cab') + 'ab'.contains('b')", "truefalsetrue"},
                  {R"(join('e\u0301👨‍👩‍👧🇫🇷🇩🇪x'.characters(), '|'))",
                   "e\u0301|👨‍👩‍👧|🇫🇷|🇩🇪|x"},
                  {"''.characters().length() + '' + '日本'.characterCount()", "02"}});
    EXPECT_THAT(Value("'a'.replace('', 'b')"), HasSubstr("cannot be empty"));
}

TEST_F(ScriptMaths, WholeNumbersKeepAllTheirBits) {
    ExpectValues(
        {{"min(big, big + 1) + ' ' + max(0, big) + ' ' + Min(big, 7)", "9007199254740993 9007199254740993 7"},
         {"abs(-big) + ' ' + Sign(int64(1) << 32) + ' ' + Sign(huge)", "9007199254740993 1 1"},
         {"Clamp(big, 0, 5000000000) + ' ' + Clamp(value: 3, high: big, low: 4)", "5000000000 4"},
         {"max(huge, -1) + ' ' + min(huge, 3) + ' ' + abs(huge)", "18446744073709551615 3 18446744073709551615"},
         {"Clamp(huge, -5, big)", "9007199254740993"},
         {"max(int64(1) << 32, 0.5) + ' ' + min(big, 0.5f) + ' ' + Clamp(big, 0, 1.5)", "4.29497e+09 0.5 1.5"},
         {"max(none.length() - 1, 0) + ' ' + min(int8(-1), uint16(2))", "0 -1"}},
        "int64 big = 9007199254740993; uint64 huge = ~uint64(0); array<int> none;");
    EXPECT_THAT(Value("min(uint64(1), -1)"), HasSubstr("a uint64 cannot hold"));
}

TEST_F(ScriptMaths, ConstantsCannotBeChanged) {
    EXPECT_EQ(Does("auto v = Vec2::Zero; v.X = 2; print(v + Vec2::Zero + start);", "const Vec2 start = Vec2::Up;"),
              "(2, -1)");
    EXPECT_THAT(Refusal("Vec2::Zero.X = 1;"), HasSubstr("error"));
    EXPECT_THAT(Refusal("Color::White = Color::Red;"), HasSubstr("error"));
}

TEST_F(ScriptRandom, PickHasTheTypeOfTheItems) {
    ExpectValues({{"random.Pick(names).toUpper()", "A"},
                  {"(random.Pick(Items()).n + dice.Pick(Items()).n)", "8"},
                  {"random.Pick(array<Node@> = {node}).Name + dice.Pick({node, node}).Name", "MainMain"},
                  {"random.Pick({'x', 'x'}) + random.Pick({Vec2(1, 2)}) + random.Pick({Item()}).n", "x(1, 2)4"},
                  {"(random.Pick({1, 1.0}) / 2)", "0.5"},
                  {"random.Pick(random.Pick(grid)) + '' + Own().Pick(grid)", "5own"}},
                 R"(const array<string> names = {'a'}; Random dice; array<array<int>> grid = {{5}};
                    class Item { int n = 4; } array<Item@>@ Items() { return {Item()}; }
                    class Own { string Pick(array<array<int>>@ g) { return 'own'; } })");
    EXPECT_THAT(Value("random.Pick(array<int>())"), HasSubstr("the array is empty"));
    for (const char* call : {"random.Pick(3);", "random.Pick();", "random.Pick({});", "random.Pick(1, 2);"})
        EXPECT_THAT(Refusal(call), HasSubstr("Pick takes one array"));
}

TEST_F(ScriptRandom, EveryOrderAndEveryItemIsAsLikely) {
    EXPECT_EQ(Does(R"(dictionary orders; array<int> picks(3); bool even = true;
        for (int i = 0; i < 6000; i++) {
            array<string> letters = {'a', 'b', 'c'};
            letters.shuffle();
            orders[join(letters, '')] = int(orders[join(letters, '')]) + 1;
            picks[random.Pick({0, 1, 2})]++;
        }
        for (uint i = 0; i < orders.getSize(); i++) even = even && abs(int(orders[orders.getKeys()[i]]) - 1000) < 120;
        for (uint i = 0; i < 3; i++) even = even && abs(picks[i] - 2000) < 150;
        print(orders.getSize() + ' ' + even + ' ' + picks.contains(picks[2]) + ' ' + picks.contains(0));)"),
              "6 true true false");
}

TEST_F(ScriptRandom, AnObjectHasItsOwnStream) {
    EXPECT_EQ(Does(R"(Random a(7), b(7); Random@ same = a; array<int> items = {1, 2, 3};
        random.Seed(7);
        print(a.Int(0, 1000000) == random.Int(0, 1000000));
        Random copy = a;
        items.shuffle(b); b.Pick(items);
        float next = random.Range(0, 1);
        print(same.Range(0, 1) == next && copy.Range(0, 1) == next && a.Direction() == random.Direction());
        print(Random('caves').Int(0, 1 << 30) != Random('lakes').Int(0, 1 << 30));)"),
              "true true true");
    EXPECT_THAT(Value("Random().Int(2, 1)"), HasSubstr("game.as:2:"));
    EXPECT_THAT(Does("Random@ none; array<int>(2).shuffle(@none);"), HasSubstr("null"));
    EXPECT_THAT(Does("array<int>(2).shuffle(3);"), HasSubstr("is not a Random"));
}

constexpr std::string_view kRolls = R"([Save] Random loot(3);
    class Main : Script { [Save] Random@ own = Random('x'); void FixedUpdate(float dt) { print(Roll()); }
        string Roll() { return loot.Int(0, 9999) + '/' + own.Int(0, 9999); } })";

TEST_F(ScriptRandom, AnObjectIsRewoundReloadedAndHashed) {
    Start(kRolls);
    Step(6);
    const std::string straight = Printed();
    const uint64_t hash = TheWorld().Hash();
    TheTimeline().Seek(2);
    TheTimeline().Seek(6);
    EXPECT_EQ(TheWorld().Hash(), hash);

    Start(Edited(kRolls, "loot(3)", "loot(4)"));
    Step(6);
    EXPECT_NE(TheWorld().Hash(), hash);
    Printed();

    Start(kRolls);
    Step(3);
    Save(std::string(kRolls) + " int more;");
    Step(3);
    EXPECT_EQ(Printed() + Problems(), straight);
}

using SavedRandom = SaveScenario;

TEST_F(SavedRandom, ALoadGoesOnFromWhereTheSaveWas) {
    code = Edited(kRolls, "void FixedUpdate(float dt) { print(Roll()); }", "") + " string first;";
    nodes = kOneScript;
    const std::string roll = "scene.Find('Main').Get<Main>().Roll()";
    EXPECT_EQ(Play({roll + ';', kWriteSlot, "first = " + roll + ';', kReadSlot, "print(first == " + roll + ");"}),
              "true");
}

TEST(SameBitsOfNoise, OverFixedInputs) {
    Hasher hasher;
    for (int i = -500; i < 500; i++) {
        const auto at = static_cast<float>(i);
        hasher.Add(Noise(at * 0.37F, at * at, at / 7, static_cast<uint64_t>(i), 1 + (i & 7)));
    }
    ExpectPinned("maths.noise", hasher.Result());
}

TEST_F(ScriptRandom, NoiseIsSmoothAndUsesItsRange) {
    float low = 0;
    float high = 0;
    float steepest = 0;
    int flat = 0;
    for (int i = -20000; i < 20000; i++) {
        const float x = static_cast<float>(i) / 100;
        const float value = Noise(x, x / 3, 0, 1, 1);
        low = std::min(low, value);
        high = std::max(high, value);
        steepest = std::max(steepest, std::abs(Noise(x + 0.01F, x / 3, 0, 1, 1) - value));
        flat += Noise(static_cast<float>(i), 0, 0, 0, 1) == 0 ? 1 : 0;
    }
    EXPECT_TRUE(low >= -1 && low < -0.6F && high > 0.6F && high <= 1) << low << ' ' << high;
    EXPECT_LT(steepest, 0.04F);
    EXPECT_EQ(flat, 0);
    EXPECT_EQ(Value("Noise(1, seed: 1) != Noise(1, seed: 2) && abs(Noise(3e38, -3e38, octaves: 16)) <= 1"), "true");
    EXPECT_THAT(Value("Noise(sqrt(-1))"), HasSubstr("must be finite"));
    EXPECT_THAT(Value("Noise(1, octaves: 0)"), HasSubstr("from 1 to 16"));
}

TEST_F(GlobalBindings, ShowGlobalsAndFollowThemThroughAReload) {
    const std::string code = R"(int Coins = 3; const int Most = 40; const string Title = 'T'; Vec2 Spot(1, 2);
        enum Mood { Calm } Mood mood; dictionary Bag = {{'iron key', 2}}; array<string> Names = {'a', 'b'};
        namespace shop { float Price = 1.5; } class Run { int64 Score = 5000000000; array<int> Laps = {7}; Vec2 At(8, 9); }
        Run run; Run@ later; int stats = 6;
        class Main : Script { void Update(float dt) { if (time.Frame == 2) { Coins++; @later = run; } } })";
    Start(code, std::string(kOneScript) + R"(<Node Name="Hud"><Label Text="{Coins:00}/{Most} {Title} {Spot.Y} {mood})" +
                    R"( {Bag[iron key]}{Bag[none]} {Names[1]} {shop::Price} {run.Score} {run.Laps[0]} {run.At.X})" +
                    R"( ({later.Laps[0]}) {stats} {stats.Hits}"/></Node>)" +
                    R"(<Node><Bar BindValue="later.Score" BindMax="Most"/></Node>)");
    const auto shown = [&] {
        return std::string(TheWorld().Get<Label>(Find("Hud"))->ShownText(TheWorld())) + Problems();
    };
    Step();
    EXPECT_EQ(shown(), "03/40 T 2 Calm 2 b 1.5 5000000000 7 8 () 6 0");
    Step(3);
    Save(Edited(code, "Most = 40", "Most = 50"));
    Step();
    EXPECT_EQ(shown(), "04/50 T 2 Calm 2 b 1.5 5000000000 7 8 (7) 6 0");
}

TEST_F(GlobalBindings, AnUnknownOneIsReported) {
    Start("int Coins;", R"(<Node><Label Text="{Cions} {?Later}"/></Node>)");
    Step();
    EXPECT_THAT(Problems(), HasSubstr("{Cions}: there is no global 'Cions'"));
    EXPECT_THAT(Problems(), testing::Not(HasSubstr("Later")));
}

TEST_F(ScriptLibrary, HasAsksForAComponentOrAScript) {
    ExpectValues(
        {{"Has<Main>() + '' + this.Has<Health>() + !node.Has<Main>(1) + node.Has<Script>()", "truefalsetruetrue"},
         {"node.Get<Main>().node.Has<Main>() + '' + node.Add<Health>().node.Has<Health>()", "truetrue"}});
}

TEST_F(ScriptLibrary, AWarmStepAllocatesNothing) {
    Start(R"(class Part : Script { array<int> items = {1, 2}; Random@ dice = Random(1); Node@ other = null; }
        class Main : Script { Random dice; void FixedUpdate(float dt) {
            array<string>@ letters = format('a rather long line: {:>9.2f} {:,}', dt, 1000).toUpper().trim().characters();
            letters.shuffle(dice);
            random.Pick(letters).replace('a', 'b');
            scene.Find('Part').Duplicate().Destroy();
        } })",
          std::string(kOneScript) + R"(<Node Name="Part"><Script Class="Part"/><Node><Health/></Node></Node>)");
    Step(600);
    EXPECT_EQ(CountAllocations([&] { TheWorld().RunFrame(); }), 0U);
    EXPECT_EQ(Problems(), "");
}

} // namespace
} // namespace pinion::test
