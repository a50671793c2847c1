#include "platform/text/text_mesher.h"

#include "text/text_motion.h"
#include "view/clipping.h"
#include "view/draw_context.h"
#include "view/shapes.h"

namespace pinion {
namespace {

// Larger glyphs stand on whole pixels, since the error no longer shows.
constexpr int kLargestWithPhases = 32;
// No glyph reaches further from its pen, in ems.
constexpr float kGlyphReach = 3;
// Of the pixels that one flattened text may cover.
constexpr float kLargestFlatArea = 4096.F * 4096;

// It tips near one half but not at it, since centred text lies there and any error would move it.
float SnapPen(float value) { return std::floor(value + 0.53F); }
Vec2 SnapPen(Vec2 point) { return {SnapPen(point.x), SnapPen(point.y)}; }

} // namespace

std::span<const GlyphQuad> TextMesher::Place(const DrawList& list, const DrawText& text, Transform toTarget,
                                             const Bounds& target) {
    quads_.clear();
    inked_.clear();
    const float wanted = text.size * Length(toTarget.axisY);
    if (!(wanted >= 0.5F) || Cross(toTarget.axisX, toTarget.axisY) == 0 || !IsFinite(toTarget.origin)) return {};
    Raster raster{.size = static_cast<int>(std::lrint(std::min<float>(wanted, GlyphAtlas::kLargestSize)))};
    const bool upright = toTarget.axisX.y == 0 && toTarget.axisY.x == 0 && toTarget.axisX.x == toTarget.axisY.y;
    const bool oneToOne = upright && toTarget.axisX.x > 0 && wanted <= GlyphAtlas::kLargestSize;
    raster.scale = oneToOne ? toTarget.axisX.x : static_cast<float>(raster.size) / text.size;
    toTarget.axisX = toTarget.axisX / raster.scale;
    toTarget.axisY = toTarget.axisY / raster.scale;
    if (oneToOne) {
        const Vec2 whole{std::floor(toTarget.origin.x), std::floor(toTarget.origin.y)};
        raster.shift = toTarget.origin - whole;
        toTarget.origin = whole;
    }
    raster.seen = QuadBounds(toTarget.Inverse() * BoxTransform(target));
    std::optional<Bounds> clip;
    if (text.clip) {
        clip = {SnapPen(text.clip->min * raster.scale + raster.shift),
                SnapPen(text.clip->max * raster.scale + raster.shift)};
        raster.seen = Intersection(raster.seen, *clip);
    }

    const StyledText styled{list.TextOf(text), list.SpansOf(text)};
    const TextLayout& layout =
        typesetter_.LayOut(styled, chains_.Get(library_, text.font, text.boldFont, text.user), text.Format());
    const size_t shownBytes = BytesOfCharacters(styled.utf8, text.visibleCharacters);
    const bool outlined = text.outline > 0 && text.outlineColor.a > 0;
    if (outlined) {
        const float outline = std::clamp(std::round(text.outline * raster.scale), 1.F, static_cast<float>(raster.size));
        Ink(layout, text, shownBytes, raster, static_cast<int>(outline));
    }
    Ink(layout, text, shownBytes, raster, 0);

    const auto add = [&](const Glyph& glyph, Vec2 pen, Pixel color) {
        Bounds box = glyph.box.Shifted(pen);
        Bounds source = glyph.source;
        if (glyph.page == nullptr || !box.Overlaps(raster.seen) || (clip && !ClipQuad(box, source, *clip))) return;
        quads_.push_back({&glyph, toTarget * BoxTransform(box), source, color});
    };
    float most = 0;
    float least = 1;
    for (const InkedGlyph& each : inked_) {
        most = std::max(most, each.color.a);
        least = std::min(least, each.color.a);
    }
    const Vec2 covered = Min(layout.size * raster.scale, raster.seen.Size());
    if (!outlined || least >= 1 || covered.x * covered.y > kLargestFlatArea) {
        for (const InkedGlyph& each : inked_) add(*each.glyph, each.pen, Pixel::From(each.color));
    } else if (most > 0) {
        // The picture is the same all through a fade.
        for (InkedGlyph& each : inked_) each.color.a /= most;
        for (const Glyph& piece : flat_.Get(inked_)) add(piece, inked_[0].pen, Pixel::From({1, 1, 1, most}));
    }
    return quads_;
}

// Each line starts on a whole pixel, so that text looks the same wherever it moves.
void TextMesher::Ink(const TextLayout& layout, const DrawText& text, size_t shownBytes, const Raster& raster,
                     int outline) {
    const Bounds reach = raster.seen.Grown(static_cast<float>(raster.size) * kGlyphReach);
    const float phases = raster.size <= kLargestWithPhases ? GlyphStyle::kPhases : 1;
    for (const TextLine& line : layout.lines) {
        const Vec2 start = SnapPen(Vec2{line.box.min.x, line.baseline} * raster.scale + raster.shift);
        for (const PlacedGlyph& placed : layout.GlyphsOf(line)) {
            if (placed.font == nullptr || placed.byte >= shownBytes) continue;
            const TextSpan* span = placed.span;
            const Vec2 motion = span != nullptr ? MotionOf(*span, placed.character, text.time) * text.size : Vec2{};
            const Vec2 from = (Vec2{placed.x, 0} + placed.offset + motion) * raster.scale;
            const float x = SnapPen(from.x * phases) / phases;
            const Vec2 pen = start + Vec2{std::floor(x), SnapPen(from.y)};
            if (!reach.Contains(pen)) continue;
            const float emboldened = std::min(placed.emboldened * raster.scale, static_cast<float>(raster.size) / 4);
            const Glyph& glyph =
                atlas_.Get(*placed.font, {.id = placed.id,
                                          .size = raster.size,
                                          .outline = outline,
                                          .phase = static_cast<int>((x - std::floor(x)) * GlyphStyle::kPhases),
                                          .emboldened = static_cast<int>(SnapPen(emboldened * GlyphStyle::kPhases)),
                                          .italic = span != nullptr && span->italic});
            if (glyph.page == nullptr) continue;
            const bool colored = span != nullptr && span->colored;
            const Color rim = colored ? text.outlineColor * Color{1, 1, 1, span->color.a} : text.outlineColor;
            inked_.push_back({&glyph, pen, outline > 0 ? rim : colored ? span->color * text.spanTint : text.color});
        }
    }
}

} // namespace pinion
