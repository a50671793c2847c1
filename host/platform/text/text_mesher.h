#pragma once

#include "platform/text/flat_text.h"
#include "text/typesetter.h"
#include "view/draw_list.h"

namespace pinion {

class Library;

struct GlyphQuad {
    /// Its page is the texture, to be filtered. Its alpha is straight.
    const Glyph* glyph = nullptr;
    /// In the target's pixels.
    Transform quad;
    Bounds source;
    Pixel color;
};

/// Turns a draw list's texts into quads. Lines are laid out in the text's own pixels, and so break alike at any scale.
/// Glyphs are drawn at the size that they have in the window, and so are sharp at any scale.
class TextMesher {
public:
    /// Without a library, every font is the built-in one.
    explicit TextMesher(Library* library) : library_(library) {}

    void BeginPicture() { flat_.Trim(atlas_.Trim()); }
    /// From the back to the front, leaving out what lies outside `target`. Good until the next call.
    std::span<const GlyphQuad> Place(const DrawList& list, const DrawText& text, Transform toTarget,
                                     const Bounds& target);

private:
    /// From a text's own pixels to those of its glyphs, in which `seen` is.
    struct Raster {
        float scale = 1;
        Vec2 shift;
        int size = 0;
        Bounds seen;
    };

    void Ink(const TextLayout& layout, const DrawText& text, size_t shownBytes, const Raster& raster, int outline);

    Library* library_;
    FontChains chains_;
    Typesetter typesetter_;
    GlyphAtlas atlas_;
    FlatTexts flat_;
    std::vector<InkedGlyph> inked_;
    std::vector<GlyphQuad> quads_;
};

} // namespace pinion
