#include "text/typesetter.h"

#include "core/encoding.h"
#include "core/hasher.h"
#include "text/bidi.h"

#include <linebreak.h>

#include <algorithm>
#include <array>

namespace pinion {
namespace {

constexpr size_t kUsualCharacters = 2048;
constexpr size_t kUsualLines = 128;
constexpr size_t kKnownSizes = 4096;
constexpr float kSpacesInTab = 4;
constexpr char32_t kSoftHyphen = 0xAD;
// Text that was measured must fit a box of that size.
constexpr float kWidthTolerance = 1.F / 256;

// All that end a paragraph for Unicode's bidirectional algorithm, but for the `\r` of `\r\n`.
bool EndsParagraph(char32_t c) { return c == U'\n' || c == 0x85 || c == 0x2028 || c == 0x2029; }

// It takes no room at the end of a line.
bool Hangs(char32_t c) { return c == U' ' || c == U'\t' || c == 0x3000 || c == 0x200B; }

// libunibreak's name for them. The strict ones keep small kana from the start of a line, as Unicode does by default.
const char* BreakingRulesFor(std::string_view language) {
    if (language.starts_with("zh")) return "zh-strict";
    return language.starts_with("ja") ? "ja-strict" : "und-strict";
}

// A whole number of pixels, so that a pixel font stays sharp.
float BoldWidthAt(float size) { return std::max(std::round(size / 20), 1.F); }

} // namespace

Typesetter::Typesetter() : sizes_(kKnownSizes) {
    layout_.glyphs.reserve(kUsualCharacters);
    layout_.lines.reserve(kUsualLines);
    points_.reserve(kUsualCharacters);
    characters_.reserve(kUsualCharacters);
    breaks_.reserve(kUsualCharacters);
    shaped_.reserve(kUsualCharacters);
}

const TextLayout& Typesetter::LayOut(const StyledText& text, const FontChain& fonts, const TextFormat& format) {
    fonts_ = &fonts;
    format_ = format;
    format_.wrap = format.wrap && format.box.x > 0;
    layout_.glyphs.clear();
    layout_.lines.clear();
    layout_.size = {};
    charactersBefore_ = 0;
    auto span = text.spans.begin();
    std::string_view rest = text.utf8;
    do {
        points_.clear();
        characters_.clear();
        while (!rest.empty()) {
            const auto byte = static_cast<uint32_t>(text.utf8.size() - rest.size());
            const char32_t point = TakeCodePoint(rest);
            if (EndsParagraph(point)) break;
            while (span != text.spans.end() && span->end <= byte) ++span;
            // Other controls are shown as nothing, and some would end the paragraph for the libraries.
            points_.push_back((point < U' ' && point != U'\t') || (point >= 0x7F && point < 0xA0) ? 0x2060 : point);
            characters_.push_back({byte, span != text.spans.end() ? &*span : nullptr});
        }
        SetParagraph();
        charactersBefore_ += static_cast<uint32_t>(points_.size()) + 1;
    } while (!rest.empty());
    Align();
    return layout_;
}

Vec2 Typesetter::Measure(const StyledText& text, const FontChain& fonts, const TextFormat& format) {
    Hasher hasher;
    hasher.AddWord(HashText(text.utf8));
    hasher.AddWord(fonts.key);
    hasher.Add(format.language);
    hasher.Add(
        std::array{format.size, format.wrap ? format.box.x : 0, format.lineHeight, format.rightToLeft ? 1.F : 0});
    for (const TextSpan& span : text.spans) {
        hasher.AddWord(uint64_t{span.end} << 2U | (span.bold ? 2U : 0U) | (span.picture.Empty() ? 0U : 1U));
        hasher.Add(span.pictureSize);
    }
    KnownSize& known = sizes_[hasher.Result() % kKnownSizes];
    if (known.key != hasher.Result()) {
        const Vec2 size = LayOut(text, fonts, format).size;
        known = {hasher.Result(), Max({}, {std::ceil(size.x - kWidthTolerance), std::ceil(size.y - kWidthTolerance)})};
    }
    return known.size;
}

void Typesetter::SetParagraph() {
    const BidiParagraph bidi(points_, format_.rightToLeft);
    ShapeParagraph(bidi);
    float width = 0;
    for (const PlacedGlyph& glyph : shaped_) width += glyph.advance;
    if (!format_.wrap || shaped_.empty() || width <= format_.box.x) return AddLine(0, shaped_.size(), bidi);
    breaks_.resize(points_.size());
    set_linebreaks_utf32(reinterpret_cast<const utf32_t*>(points_.data()), points_.size(),
                         BreakingRulesFor(format_.language.View()), breaks_.data());
    for (size_t first = 0; first < shaped_.size();) {
        const size_t end = LineEnd(first);
        AddLine(first, end, bidi);
        first = end;
    }
}

bool Typesetter::IsBlank(size_t index) const {
    const TextSpan* span = characters_[index].span;
    return points_[index] == U' ' || points_[index] == U'\t' ||
           (points_[index] == kPictureCharacter && span != nullptr && !span->picture.Empty());
}

PlacedGlyph& Typesetter::AddGlyph(size_t index, const BidiParagraph& bidi) {
    PlacedGlyph& glyph = shaped_.emplace_back();
    glyph.byte = characters_[index].byte;
    glyph.character = charactersBefore_ + static_cast<uint32_t>(index);
    glyph.span = characters_[index].span;
    glyph.rightToLeft = bidi.LevelAt(index) % 2 != 0;
    return glyph;
}

void Typesetter::ShapeParagraph(const BidiParagraph& bidi) {
    shaped_.clear();
    const char32_t space = U' ';
    for (size_t index = 0; index < points_.size();) {
        if (!IsBlank(index)) {
            index = ShapeWordAt(index, bidi);
            continue;
        }
        const Font& font = fonts_->For({&space, 1}, IsBold(index));
        const float width = font.ToPixels(font.AdvanceOfAscii(space), format_.size);
        const char32_t point = points_[index];
        PlacedGlyph& glyph = AddGlyph(index++, bidi);
        glyph.advance = point == space   ? width
                        : point == U'\t' ? width * kSpacesInTab
                                         : PictureSizeOf(*glyph.span, format_.size).x;
    }
}

size_t Typesetter::ClusterEnd(size_t first) const {
    size_t end = first + 1;
    while (end < points_.size() && points_[end] >= kSoftHyphen &&
           (IsCombining(points_[end]) || IsInvisible(points_[end])))
        end++;
    return end;
}

// Colour does not part a word, so letters join across a change of it.
size_t Typesetter::ShapeWordAt(size_t first, const BidiParagraph& bidi) {
    const auto fontOf = [this](size_t from, size_t to) {
        return &fonts_->For(std::span(points_).subspan(from, to - from), IsBold(from));
    };
    size_t end = ClusterEnd(first);
    const Font* font = fontOf(first, end);
    uint32_t script = ScriptOf(points_[first]);
    while (end < points_.size() && !IsBlank(end) && IsBold(end) == IsBold(first) &&
           bidi.LevelAt(end) == bidi.LevelAt(first)) {
        const size_t next = ClusterEnd(end);
        const uint32_t own = ScriptOf(points_[end]);
        if (fontOf(end, next) != font || (own != 0 && script != 0 && own != script)) break;
        if (own != 0) script = own;
        end = next;
    }
    constexpr size_t kMostContext = 3;
    size_t from = first;
    size_t to = end;
    while (from > 0 && first - from < kMostContext && !IsBlank(from - 1)) from--;
    while (to < points_.size() && to - end < kMostContext && !IsBlank(to)) to++;
    const Word word{std::span(points_).subspan(from, to - from),
                    first - from,
                    end - first,
                    script,
                    bidi.LevelAt(first) % 2 != 0,
                    format_.language};
    const bool hasOwnBold = fonts_->bold && font == &*fonts_->bold;
    const float emboldened = IsBold(first) && !hasOwnBold ? BoldWidthAt(format_.size) : 0;
    for (const ShapedGlyph& shaped : shaper_.Shape(*font, word)) {
        PlacedGlyph& glyph = AddGlyph(first + shaped.cluster, bidi);
        glyph.font = font;
        glyph.id = shaped.id;
        glyph.advance = font->ToPixels(shaped.advance, format_.size) + (shaped.advance > 0 ? emboldened : 0);
        glyph.offset = {font->ToPixels(shaped.offsetX, format_.size), font->ToPixels(-shaped.offsetY, format_.size)};
        glyph.emboldened = emboldened;
    }
    return end;
}

size_t Typesetter::IndexOf(size_t glyph) const {
    return glyph < shaped_.size() ? shaped_[glyph].character - charactersBefore_ : points_.size();
}

PlacedGlyph Typesetter::HyphenFor(PlacedGlyph softHyphen) const {
    const char32_t hyphen = U'-';
    softHyphen.font = &fonts_->For({&hyphen, 1}, softHyphen.span != nullptr && softHyphen.span->bold);
    softHyphen.id = softHyphen.font->GlyphOf(hyphen);
    softHyphen.advance = softHyphen.font->ToPixels(softHyphen.font->AdvanceOfAscii(hyphen), format_.size);
    return softHyphen;
}

size_t Typesetter::LineEnd(size_t first) const {
    const float room = format_.box.x + kWidthTolerance;
    size_t lastBreak = first;
    size_t lastCluster = first;
    float x = 0;
    for (size_t glyph = first; glyph < shaped_.size(); glyph++) {
        const size_t index = IndexOf(glyph);
        if (glyph > first && index != IndexOf(glyph - 1)) {
            lastCluster = glyph;
            const float hyphen = points_[index - 1] == kSoftHyphen ? HyphenFor(shaped_[glyph - 1]).advance : 0;
            if (breaks_[index - 1] <= LINEBREAK_ALLOWBREAK && (hyphen == 0 || x + hyphen <= room)) lastBreak = glyph;
        }
        x += shaped_[glyph].advance;
        if (x > room && shaped_[glyph].advance > 0 && !Hangs(points_[index]) && lastCluster > first)
            return lastBreak > first ? lastBreak : lastCluster;
    }
    return shaped_.size();
}

void Typesetter::AddLine(size_t first, size_t end, const BidiParagraph& bidi) {
    if (end < shaped_.size() && points_[IndexOf(end - 1)] == kSoftHyphen)
        shaped_[end - 1] = HyphenFor(shaped_[end - 1]);
    size_t shownEnd = end;
    float hanging = 0;
    for (; shownEnd > first && Hangs(points_[IndexOf(shownEnd - 1)]); shownEnd--)
        hanging += shaped_[shownEnd - 1].advance;

    TextLine line{.first = layout_.glyphs.size(), .count = end - first, .rightToLeft = bidi.RightToLeft()};
    float x = line.rightToLeft ? -hanging : 0;
    const std::span<const PlacedGlyph> own = std::span(shaped_).subspan(first, end - first);
    const auto glyphAt = [&](size_t index) {
        const uint32_t character = charactersBefore_ + static_cast<uint32_t>(index);
        return static_cast<size_t>(std::ranges::lower_bound(own, character, {}, &PlacedGlyph::character) - own.begin());
    };
    bidi.ForEachRun(IndexOf(first), IndexOf(end), [&](size_t from, size_t to, bool rightToLeft) {
        const size_t low = glyphAt(from);
        const size_t high = glyphAt(to);
        for (size_t i = low; i < high; i++) {
            layout_.glyphs.push_back(own[rightToLeft ? high - 1 - (i - low) : i]);
            layout_.glyphs.back().x = x;
            x += layout_.glyphs.back().advance;
        }
    });
    for (size_t glyph = first; glyph < shownEnd; glyph++) line.box.max.x += shaped_[glyph].advance;
    SetHeight(line);
    layout_.size = {std::max(layout_.size.x, line.box.max.x), line.box.max.y};
    layout_.lines.push_back(line);
}

// The first font is centred in the line, so that a fallback never moves the baseline within it.
void Typesetter::SetHeight(TextLine& line) const {
    const auto heightOf = [this](const Font& font) {
        return font.ToPixels(font.Ascent() + font.Descent(), format_.size);
    };
    const Font& main = fonts_->fonts.front();
    float height = std::max(format_.size * kLineHeight, heightOf(main));
    const Font* seen = &main;
    for (const PlacedGlyph& glyph : layout_.GlyphsOf(line)) {
        if (glyph.font != nullptr && glyph.font != seen) height = std::max(height, heightOf(*(seen = glyph.font)));
        if (glyph.span != nullptr && !glyph.span->picture.Empty())
            height = std::max(height, PictureSizeOf(*glyph.span, format_.size).y);
    }
    if (format_.lineHeight > 0) height = format_.size * format_.lineHeight;
    line.box.min.y = layout_.size.y;
    line.box.max.y = layout_.size.y + height;
    line.baseline = layout_.size.y + (height + main.ToPixels(main.Ascent() - main.Descent(), format_.size)) / 2;
}

void Typesetter::Align() {
    const float down = (format_.box.y - layout_.size.y) * format_.align.y;
    for (TextLine& line : layout_.lines) {
        const bool mirrored = format_.alignsToStart && line.rightToLeft && format_.align.x == 0;
        const float room = mirrored && format_.box.x <= 0 ? layout_.size.x : format_.box.x;
        line.box = line.box.Shifted({(room - line.box.max.x) * (mirrored ? 1 : format_.align.x), down});
        line.baseline += down;
    }
}

} // namespace pinion
