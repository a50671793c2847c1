#pragma once

#include "platform/text/rasterizer.h"

#include <unordered_map>

namespace pinion {

struct GlyphPage {
    Picture picture;
    /// Rises with each glyph that is added, so a copy on the graphics card can tell that it is old.
    uint32_t version = 0;
};

struct Glyph {
    /// Null for a glyph with nothing to show.
    std::shared_ptr<GlyphPage> page;
    Bounds source;
    /// Relative to the pen.
    Bounds box;
};

/// Packs small pictures into a few large ones, so that they are drawn in batches.
class GlyphPages {
public:
    explicit GlyphPages(int side) : side_(side) {}

    Glyph Pack(const GlyphImage& image);
    int Count() const { return count_; }
    /// The longest side that a picture may have.
    int Room() const;

private:
    int side_;
    std::shared_ptr<GlyphPage> page_;
    int count_ = 0;
    int x_ = 0;
    int y_ = 0;
    int rowHeight_ = 0;
};

/// The glyphs in use, of every font and size.
class GlyphAtlas {
public:
    static constexpr int kLargestSize = 256;

    /// Good until the next Trim.
    const Glyph& Get(const Font& font, const GlyphStyle& style);
    /// Call it between frames. Starts afresh once zooming or reloading has filled several pages, and then gives true.
    bool Trim();

private:
    static constexpr int kPageSide = 1024;
    struct Drawn {
        uint64_t serial;
        Rasterizer rasterizer;
    };

    std::vector<Drawn> fonts_;
    std::unordered_map<uint64_t, Glyph> glyphs_;
    GlyphPages pages_{kPageSide};
};

} // namespace pinion
