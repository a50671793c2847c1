#pragma once

#include "platform/text/glyph_atlas.h"

#include <span>

namespace pinion {

/// A glyph with its pen on a whole pixel.
struct InkedGlyph {
    const Glyph* glyph = nullptr;
    Vec2 pen;
    Color color;
};

/// Outlined texts, each flattened into one picture. Drawn glyph by glyph, a text that fades would show its rim through
/// its letters, and twice where two rims overlap.
class FlatTexts {
public:
    /// The glyphs painted in their order, in pieces that are placed from the first one's pen. Good until the next Trim.
    std::span<const Glyph> Get(std::span<const InkedGlyph> glyphs);
    /// Call it between frames. With `glyphsAreGone`, their addresses may be used again.
    void Trim(bool glyphsAreGone);

private:
    // Small, since each new text sends its page to the graphics card again.
    static constexpr int kPageSide = 512;

    std::unordered_map<uint64_t, std::vector<Glyph>> texts_;
    GlyphPages pages_{kPageSide};
};

} // namespace pinion
