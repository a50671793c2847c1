#include "platform/text/flat_text.h"

#include "core/hasher.h"
#include "view/clipping.h"

namespace pinion {
namespace {

constexpr int kMostFlatPages = 16;

// Each glyph takes the place of what it covers, and is not laid over it.
GlyphImage Flatten(std::span<const InkedGlyph> glyphs, const Bounds& piece) {
    const auto width = static_cast<size_t>(piece.Size().x);
    // Multiplied by alpha.
    std::vector<Color> sums(width * static_cast<size_t>(piece.Size().y), Color{0, 0, 0, 0});
    for (size_t i = 0; i < glyphs.size(); i++) {
        const Glyph& glyph = *glyphs[i].glyph;
        const Color color = glyphs[i].color;
        const Bounds box = glyph.box.Shifted(glyphs[i].pen - glyphs[0].pen - piece.min);
        const Bounds cut = Intersection(box, {{}, piece.Size()});
        const Vec2 toSource = glyph.source.min - box.min;
        for (int y = static_cast<int>(cut.min.y); y < static_cast<int>(cut.max.y); y++) {
            for (int x = static_cast<int>(cut.min.x); x < static_cast<int>(cut.max.x); x++) {
                const Pixel ink =
                    glyph.page->picture.At(x + static_cast<int>(toSource.x), y + static_cast<int>(toSource.y));
                const float coverage = static_cast<float>(ink.a) / 255;
                const Color full{color.r * color.a, color.g * color.a, color.b * color.a, color.a};
                Color& sum = sums[static_cast<size_t>(y) * width + static_cast<size_t>(x)];
                sum = Lerp(sum, full, coverage);
            }
        }
    }
    Pixel clear = Pixel::From(glyphs[0].color);
    clear.a = 0;
    GlyphImage image{Picture(static_cast<int>(width), static_cast<int>(piece.Size().y), clear), piece.min};
    for (size_t i = 0; i < sums.size(); i++) {
        const Color sum = sums[i];
        if (sum.a > 0) image.picture.pixels[i] = Pixel::From({sum.r / sum.a, sum.g / sum.a, sum.b / sum.a, sum.a});
    }
    return image;
}

} // namespace

std::span<const Glyph> FlatTexts::Get(std::span<const InkedGlyph> glyphs) {
    Hasher hasher;
    Bounds whole = glyphs[0].glyph->box;
    for (const InkedGlyph& each : glyphs) {
        hasher.AddWord(reinterpret_cast<uintptr_t>(each.glyph));
        hasher.Add(each.pen - glyphs[0].pen);
        hasher.Add(Pixel::From(each.color));
        whole = whole.Joined(each.glyph->box.Shifted(each.pen - glyphs[0].pen));
    }
    const auto [entry, isNew] = texts_.try_emplace(hasher.Result());
    if (!isNew) return entry->second;
    // The margin has the rim's colour, so that filtering brings in no other.
    whole = whole.Grown(1);
    const auto room = static_cast<float>(pages_.Room());
    for (Vec2 corner = whole.min; corner.y < whole.max.y; corner.y += room) {
        for (corner.x = whole.min.x; corner.x < whole.max.x; corner.x += room)
            entry->second.push_back(pages_.Pack(Flatten(glyphs, {corner, Min(corner + Vec2{room, room}, whole.max)})));
    }
    return entry->second;
}

void FlatTexts::Trim(bool glyphsAreGone) {
    if (glyphsAreGone || pages_.Count() > kMostFlatPages) *this = {};
}

} // namespace pinion
