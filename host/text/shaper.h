#pragma once

#include "core/name.h"
#include "text/font.h"

#include <span>
#include <vector>

struct hb_buffer_t;

namespace pinion {

/// In the font's own units, so that one result serves every size.
struct ShapedGlyph {
    uint32_t id = 0;
    /// The first of its characters, counted from the start of the word.
    uint32_t cluster = 0;
    int advance = 0;
    int offsetX = 0;
    int offsetY = 0;
};

/// Characters of one font, script and direction, with no space among them.
struct Word {
    /// With the neighbours that its first and last letters may join.
    std::span<const char32_t> context;
    size_t first = 0;
    size_t count = 0;
    /// From ScriptOf.
    uint32_t script = 0;
    bool rightToLeft = false;
    Name language;
};

/// 0 for digits, punctuation and marks, which go with any script.
uint32_t ScriptOf(char32_t character);

/// Turns words into glyphs, and remembers the latest few thousand. A warm one never allocates.
class Shaper {
public:
    Shaper();

    /// In the order of reading. Good until the next call.
    std::span<const ShapedGlyph> Shape(const Font& font, const Word& word);
    /// How many words HarfBuzz has been given.
    int Misses() const { return misses_; }

private:
    struct Remembered {
        uint64_t key = 0;
        uint32_t first = 0;
        uint32_t count = 0;
    };

    void RunHarfBuzz(const Font& font, const Word& word);

    std::shared_ptr<hb_buffer_t> buffer_;
    std::vector<Remembered> words_;
    std::vector<ShapedGlyph> glyphs_;
    std::vector<ShapedGlyph> fresh_;
    int misses_ = 0;
};

} // namespace pinion
