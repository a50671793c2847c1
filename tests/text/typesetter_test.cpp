#include "text/typesetter.h"

#include "core/encoding.h"
#include "core/files.h"
#include "core/random.h"
#include "support/allocations.h"
#include "support/errors.h"
#include "text/caret.h"
#include "text/markup.h"

#include <gmock/gmock.h>

namespace pinion::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class TypesetterTest : public testing::Test {
protected:
    /// Each in the order of reading.
    std::vector<std::string> LinesOf(std::string_view text, float width, const FontChain& fonts) {
        const TextLayout& layout = typesetter.LayOut({text}, fonts, {.size = 20, .box = {width, 0}, .wrap = true});
        std::vector<size_t> starts;
        for (const TextLine& line : layout.lines) {
            if (line.count > 0) starts.push_back(std::ranges::min(layout.GlyphsOf(line), {}, &PlacedGlyph::byte).byte);
        }
        starts.push_back(text.size());
        std::vector<std::string> lines;
        for (size_t i = 1; i < starts.size(); i++)
            lines.emplace_back(text.substr(starts[i - 1], starts[i] - starts[i - 1]));
        return lines;
    }
    /// From the left.
    std::vector<uint32_t> GlyphsOf(std::string_view text, const TextFormat& format = {}) {
        std::vector<uint32_t> ids;
        for (const PlacedGlyph& glyph : typesetter.LayOut({text}, regular, format).glyphs) ids.push_back(glyph.id);
        return ids;
    }
    std::vector<uint32_t> Nominal(std::u32string_view characters) const {
        std::vector<uint32_t> ids;
        for (const char32_t c : characters) ids.push_back(c == U' ' ? 0 : regular.fonts[0].GlyphOf(c));
        return ids;
    }
    float WidthOf(std::string_view text, float size = 2048) {
        return typesetter.LayOut({text}, regular, {.size = size}).size.x;
    }

    Typesetter typesetter;
    FontChain regular = MakeFontChain(nullptr, {}, {}, {});
    /// Each of its characters is 12.04 pixels wide at size 20, as is the box for one that no font has.
    FontChain monospace = MakeFontChain(nullptr, Name(kMonospaceFont), {}, {});
};

TEST_F(TypesetterTest, BreaksAtSpacesHyphensAndInsideLongWords) {
    EXPECT_THAT(LinesOf("one two three\nfour", 85, monospace), ElementsAre("one two ", "three\n", "four"));
    EXPECT_THAT(LinesOf("well-known -5 abcdefghij", 73, monospace),
                ElementsAre("well-", "known ", "-5 ", "abcdef", "ghij"));
    EXPECT_THAT(LinesOf("ab", 1, monospace), ElementsAre("a", "b"));
    EXPECT_THAT(LinesOf("go 10\u00a0km", 85, monospace), ElementsAre("go ", "10\u00a0km"));
    EXPECT_THAT(LinesOf("rock\u200bslides", 85, monospace), ElementsAre("rock\u200b", "slides"));
    EXPECT_EQ(typesetter.LayOut({"a\r\n\r\nb\n"}, regular, {}).lines.size(), 3);
}

TEST_F(TypesetterTest, ChineseAndJapaneseBreakBetweenCharactersButNotBeforeClosingMarks) {
    EXPECT_THAT(LinesOf("门后面有一把旧钥匙，拿去开门", 114, regular), ElementsAre("门后面有一把旧钥", "匙，拿去开门"));
    EXPECT_THAT(LinesOf("これは「鍵」です。", 50, regular), ElementsAre("これは", "「鍵」で", "す。"));
    EXPECT_THAT(LinesOf("あいうちょ", 50, regular), ElementsAre("あいう", "ちょ"));
}

TEST_F(TypesetterTest, ASoftHyphenShowsOnlyWhereTheLineBreaks) {
    EXPECT_EQ(WidthOf("oo\u00adoo"), WidthOf("oooo"));
    const std::vector<uint32_t> broken = GlyphsOf("oo\u00adoo", {.size = 20, .box = {40, 0}, .wrap = true});
    EXPECT_EQ(broken, Nominal(U"oo-oo"));
}

TEST_F(TypesetterTest, ArabicJoinsAndRunsFromRightToLeftAroundNumbers) {
    EXPECT_EQ(GlyphsOf("بيت 12"), Nominal(U"12 \uFE96\uFEF4\uFE91"));
    EXPECT_EQ(GlyphsOf("ab (אב) c"), Nominal(U"ab (\u05D1\u05D0) c"));
    EXPECT_EQ(GlyphsOf("א (b)"), Nominal(U"(b) \u05D0"));
    EXPECT_EQ(GlyphsOf("ok!", {.rightToLeft = true}), Nominal(U"!ok"));
    EXPECT_THAT(LinesOf("אבג דהו זחט", 80, regular), ElementsAre("אבג דהו ", "זחט"));
    const TextLayout& layout = typesetter.LayOut({"אב\nab"}, regular, {.box = {100, 0}, .alignsToStart = true});
    EXPECT_FLOAT_EQ(layout.lines[0].box.max.x, 100);
    EXPECT_EQ(layout.lines[1].box.min.x, 0);
}

TEST_F(TypesetterTest, LettersJoinAcrossAChangeOfColourOrWeight) {
    const std::array<TextSpan, 3> spans = {{{.end = 2}, {.end = 4, .bold = true, .colored = true}, {.end = 6}}};
    std::vector<uint32_t> ids;
    for (const PlacedGlyph& glyph : typesetter.LayOut({"بيت", spans}, regular, {}).glyphs) ids.push_back(glyph.id);
    EXPECT_EQ(ids, GlyphsOf("بيت"));
}

// At this size a pixel is one of DejaVu Sans's own units.
TEST_F(TypesetterTest, MeasuresAreTheFontsOwn) {
    EXPECT_EQ(WidthOf("i"), 569);
    EXPECT_EQ(WidthOf("W"), 2025);
    EXPECT_EQ(WidthOf("2048"), 4 * 1303);
    EXPECT_LT(WidthOf("AV"), WidthOf("A") + WidthOf("V"));
    EXPECT_EQ(WidthOf("e\u0301"), WidthOf("é"));
    EXPECT_EQ(WidthOf("i  "), 569);
    EXPECT_EQ(typesetter.Measure({""}, regular, {}), (Vec2{0, 20}));
    EXPECT_EQ(typesetter.Measure({"i\ni"}, regular, {.lineHeight = 2}), (Vec2{5, 64}));
}

TEST_F(TypesetterTest, WordsAreShapedOnceAndAWarmLayoutAllocatesNothing) {
    const auto play = [&](int first) {
        for (int i = first; i < first + 300; i++) {
            std::array<char, 80> buffer{};
            const auto end = fmt::format_to(buffer.begin(), "Score: {} بيت", i);
            typesetter.LayOut({{buffer.begin(), end}}, regular, {.box = {60, 0}, .wrap = true});
        }
    };
    play(0);
    EXPECT_EQ(typesetter.WordsShaped(), 2);
    EXPECT_EQ(CountAllocations([&] { play(1000); }), 0U);
    EXPECT_EQ(CountAllocations([&] { typesetter.LayOut({"Office waffles مرحبا"}, regular, {}); }), 0U);
}

TEST_F(TypesetterTest, TheCaretGoesByWholeCharactersAndIntoLigatures) {
    const std::string_view text = "fie\u0301 אב";
    EXPECT_EQ(NextCharacter(text, 2), 5);
    EXPECT_EQ(PreviousCharacter(text, 5), 2);
    EXPECT_EQ(PreviousWord(text, text.size()), 6);
    const TextLayout& layout = typesetter.LayOut({text}, regular, {.size = 100});
    EXPECT_NEAR(CaretX(layout, text, 1), CaretX(layout, text, 2) / 2, 4);
    EXPECT_LT(CaretX(layout, text, 10), CaretX(layout, text, 8));
    for (const size_t place : {0U, 1U, 2U, 5U, 8U})
        EXPECT_EQ(PlaceNearest(layout, text, CaretX(layout, text, place) + 1), place);
}

TEST_F(TypesetterTest, AnyMarkupAndAnyBytesAreLaidOutWhole) {
    const std::array<std::string_view, 22> parts = {"[b]",    "[/b]",   "[",      "]",    "[img=a.png size=9]",
                                                    " ",      "\n",     "\r",     "\t",   "a",
                                                    "fi",     "1",      "ب",      "ل",    "ا",
                                                    "\u0301", "\u00ad", "\u2067", "\x1c", "\xff",
                                                    "门",     "\uFFFC"};
    const auto prompt = [](std::string_view action, int) { return action; };
    Random random(3);
    for (int round = 0; round < 1500; round++) {
        std::string markup;
        for (int n = random.Int(0, 14); n > 0; n--)
            markup += parts[static_cast<size_t>(random.Int(0, parts.size() - 1))];
        std::string text;
        std::vector<TextSpan> spans;
        MarkupReader reader(text, spans, prompt);
        reader.Read(markup);
        reader.Finish();
        const size_t unbroken = typesetter.LayOut({text, spans}, regular, {}).glyphs.size();
        const TextLayout& layout =
            typesetter.LayOut({text, spans}, regular, {.box = {random.Range(1, 60), 0}, .wrap = true});
        ASSERT_EQ(layout.glyphs.size(), unbroken) << markup;
        ASSERT_EQ(layout.lines.back().first + layout.lines.back().count, unbroken) << markup;
        ASSERT_LE(PlaceNearest(layout, text, 10), text.size()) << markup;
    }
}

TEST(FontTest, OneThatIsCutOffIsRefused) {
    const std::string bytes = ReadFile(FindBuiltInFont(BuiltInFont::Regular));
    for (const size_t size : {size_t{0}, size_t{3}, size_t{100}, bytes.size() / 2})
        EXPECT_THAT(ErrorOf([&] { static_cast<void>(Font(bytes.substr(0, size))); }), HasSubstr("damaged")) << size;
}

} // namespace
} // namespace pinion::test
