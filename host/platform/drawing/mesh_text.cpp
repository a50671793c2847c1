#include "content/library.h"
#include "platform/drawing/mesh_builder.h"
#include "view/draw_context.h"
#include "view/shapes.h"

namespace pinion {
namespace {

constexpr float kSpacesInTab = 4;

bool IsOnPixelGrid(const Transform& transform) {
    return transform.axisX == Vec2{1, 0} && transform.axisY == Vec2{0, 1};
}

} // namespace

std::shared_ptr<const Font> MeshBuilder::FindFont(const DrawText& text) {
    if (text.font == kMonospaceFont) return monospace_;
    if (text.font.Empty() || library_ == nullptr) return regular_;
    const std::shared_ptr<const Font> font = library_->TryGet(text.font.View(), &LoadFont, text.user);
    return font != nullptr ? font : regular_;
}

const Glyph& MeshBuilder::GlyphOf(char32_t character, int size, int outline) {
    return atlas_.Get(font_->Has(character) ? font_ : regular_, character, size, outline);
}

// Glyphs are rasterised at the size that they have in the window, so text is sharp at any scale and zoom.
void MeshBuilder::AddText(const DrawText& text) {
    font_ = FindFont(text);
    Transform toWindow = ToWindow(text.transform);
    const float wanted = text.size * Length(toWindow.axisY);
    if (!(wanted >= 0.5F)) return;
    const auto size = static_cast<int>(std::lrint(std::min<float>(wanted, GlyphAtlas::kLargestSize)));
    const bool upright = toWindow.axisX.y == 0 && toWindow.axisY.x == 0 && toWindow.axisX.x == toWindow.axisY.y;
    const bool oneToOne = upright && toWindow.axisX.x > 0 && wanted <= GlyphAtlas::kLargestSize;
    const float ratio = oneToOne ? toWindow.axisX.x : static_cast<float>(size) / text.size;
    toWindow.axisX = toWindow.axisX / ratio;
    toWindow.axisY = toWindow.axisY / ratio;

    const auto measure = [&](char32_t previous, char32_t character) -> CharacterMetrics {
        if (character == U'\t') return {0, GlyphOf(U' ', size, 0).advance * kSpacesInTab};
        if (character < U' ') return {};
        return {font_->Kerning(previous, character, size), GlyphOf(character, size, 0).advance};
    };
    const TextBox box{text.box * ratio, text.align, text.size * kLineHeight * ratio, text.wrap && text.box.x > 0};
    LayOutText(list_->TextOf(text), box, measure, characters_);
    characters_.resize(std::min(characters_.size(), static_cast<size_t>(std::max(text.visibleCharacters, 0))));

    if (text.outline > 0) {
        const float outline = std::clamp(std::round(text.outline * ratio), 1.F, static_cast<float>(size));
        AddGlyphs(toWindow, size, static_cast<int>(outline), text.outlineColor);
    }
    AddGlyphs(toWindow, size, 0, text.color);
}

void MeshBuilder::AddGlyphs(const Transform& toWindow, int size, int outline, Color color) {
    const Vec2 drop{0, font_->BaselineDrop(size)};
    for (const PlacedCharacter& placed : characters_) {
        if (placed.character <= U' ') continue;
        const Glyph& glyph = GlyphOf(placed.character, size, outline);
        if (glyph.page == nullptr) continue;
        Transform quad = toWindow * BoxTransform(glyph.box.Shifted(placed.pen + drop));
        if (!QuadBounds(quad).Overlaps(target_)) continue;
        if (IsOnPixelGrid(toWindow)) quad.origin = {NearestPixel(quad.origin.x), NearestPixel(quad.origin.y)};
        Use({{glyph.page, &glyph.page->picture}, glyph.page->version, true}, {});
        Emit(quad, glyph.source, Pixel::From(color));
    }
}

} // namespace pinion
