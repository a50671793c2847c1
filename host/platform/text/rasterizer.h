#pragma once

#include "platform/picture.h"
#include "text/font.h"

#include <memory>

namespace pinion {

/// One glyph of a font, as it is to be drawn. Measures are in the window's pixels.
struct GlyphStyle {
    static constexpr int kPhases = 4;

    uint32_t id = 0;
    int size = 0;
    /// It is grown by this much on every side.
    int outline = 0;
    /// It lies this many quarters of a pixel to the right.
    int phase = 0;
    /// It is made this many quarters of a pixel wider.
    int emboldened = 0;
    bool italic = false;
};

struct GlyphImage {
    /// White, with the coverage as alpha.
    Picture picture;
    /// From the pen, which is on the baseline, to the picture's top left.
    Vec2 offset;
};

/// Draws the glyphs of one font. It uses FreeType itself, since SFML's fonts need a display.
class Rasterizer {
public:
    explicit Rasterizer(const Font& font);

    /// Empty for a glyph that is blank or damaged.
    GlyphImage Rasterize(const GlyphStyle& style) const;

private:
    struct Face;
    std::shared_ptr<Face> face_;
};

} // namespace pinion
