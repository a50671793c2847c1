#pragma once

#include "text/font_chain.h"
#include "text/shaper.h"
#include "text/text_style.h"

#include <vector>

namespace pinion {

class BidiParagraph;

struct PlacedGlyph {
    /// Null for a space, a tab or a picture.
    const Font* font = nullptr;
    uint32_t id = 0;
    /// Where its characters start in the text, in bytes, and how many characters come before them.
    uint32_t byte = 0;
    uint32_t character = 0;
    /// Null in plain text.
    const TextSpan* span = nullptr;
    /// Its left edge, from its line's.
    float x = 0;
    float advance = 0;
    /// From that place on the baseline to where it is drawn.
    Vec2 offset;
    /// How much wider it is made, for a font that has no bold.
    float emboldened = 0;
    bool rightToLeft = false;
};

struct TextLine {
    /// In TextLayout::glyphs, which has them from left to right.
    size_t first = 0;
    size_t count = 0;
    /// Without the spaces at its end.
    Bounds box;
    float baseline = 0;
    bool rightToLeft = false;
};

struct TextLayout {
    std::span<const PlacedGlyph> GlyphsOf(const TextLine& line) const {
        return std::span(glyphs).subspan(line.first, line.count);
    }

    std::vector<PlacedGlyph> glyphs;
    std::vector<TextLine> lines;
    Vec2 size;
};

/// The box of a span's picture, in a text of this size.
inline Vec2 PictureSizeOf(const TextSpan& span, float size) {
    return span.pictureSize.x > 0 ? span.pictureSize : Vec2{size, size};
}

/// Shapes text, breaks it into lines and orders each from left to right. It gives the same bits on every machine, and
/// a warm one allocates nothing.
class Typesetter {
public:
    Typesetter();

    /// Lines break at `\n`. When wrapping they also break by Unicode's rules, and inside a word that is wider than the
    /// box. The result points into the arguments, and is good until the next call.
    const TextLayout& LayOut(const StyledText& text, const FontChain& fonts, const TextFormat& format);
    /// In whole pixels, and at least one line high. It remembers its latest answers.
    Vec2 Measure(const StyledText& text, const FontChain& fonts, const TextFormat& format);
    int WordsShaped() const { return shaper_.Misses(); }

private:
    /// What is known of one character of the paragraph.
    struct Character {
        uint32_t byte;
        const TextSpan* span;
    };
    struct KnownSize {
        uint64_t key = 0;
        Vec2 size;
    };

    void SetParagraph();
    void ShapeParagraph(const BidiParagraph& bidi);
    size_t ShapeWordAt(size_t first, const BidiParagraph& bidi);
    size_t ClusterEnd(size_t first) const;
    bool IsBold(size_t index) const { return characters_[index].span != nullptr && characters_[index].span->bold; }
    bool IsBlank(size_t index) const;
    PlacedGlyph& AddGlyph(size_t index, const BidiParagraph& bidi);
    size_t IndexOf(size_t glyph) const;
    size_t LineEnd(size_t first) const;
    PlacedGlyph HyphenFor(PlacedGlyph softHyphen) const;
    void AddLine(size_t first, size_t end, const BidiParagraph& bidi);
    void SetHeight(TextLine& line) const;
    void Align();

    Shaper shaper_;
    TextLayout layout_;
    std::vector<KnownSize> sizes_;

    const FontChain* fonts_ = nullptr;
    TextFormat format_;
    /// These are of the paragraph at hand, in the order of reading.
    std::vector<char32_t> points_;
    std::vector<Character> characters_;
    std::vector<char> breaks_;
    std::vector<PlacedGlyph> shaped_;
    uint32_t charactersBefore_ = 0;
};

} // namespace pinion
