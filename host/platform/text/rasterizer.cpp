#include "platform/text/rasterizer.h"

#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_GLYPH_H
#include FT_OUTLINE_H
#include FT_STROKER_H

#include <utility>

namespace pinion {
namespace {

// FreeType counts in 64ths of a pixel.
constexpr int kFreeTypePixel = 64;
constexpr int kFreeTypePhase = kFreeTypePixel / GlyphStyle::kPhases;
// A damaged font can ask for a glyph of any size.
constexpr int kLargestGlyphInEms = 8;
// About 12 degrees.
constexpr FT_Matrix kItalicSlant{0x10000, 0x366A, 0, 0x10000};

Picture CoveragePicture(const FT_Bitmap& bitmap) {
    Picture picture(static_cast<int>(bitmap.width), static_cast<int>(bitmap.rows));
    for (int y = 0; y < picture.height; y++) {
        for (int x = 0; x < picture.width; x++) picture.At(x, y) = {255, 255, 255, bitmap.buffer[y * bitmap.pitch + x]};
    }
    return picture;
}

} // namespace

struct Rasterizer::Face {
    explicit Face(Font drawn) : font(std::move(drawn)) {}
    ~Face() {
        FT_Stroker_Done(stroker);
        FT_Done_FreeType(library);
    }
    Face(const Face&) = delete;
    Face& operator=(const Face&) = delete;

    /// It holds the bytes.
    Font font;
    FT_Library library = nullptr;
    FT_Face face = nullptr;
    FT_Stroker stroker = nullptr;
    int currentSize = 0;
};

Rasterizer::Rasterizer(const Font& font) : face_(std::make_shared<Face>(font)) {
    Face& f = *face_;
    const bool loaded = FT_Init_FreeType(&f.library) == 0 && FT_Stroker_New(f.library, &f.stroker) == 0 &&
                        FT_New_Memory_Face(f.library, reinterpret_cast<const FT_Byte*>(font.Bytes().data()),
                                           static_cast<FT_Long>(font.Bytes().size()), 0, &f.face) == 0;
    if (!loaded || !FT_IS_SCALABLE(f.face)) f.face = nullptr;
}

GlyphImage Rasterizer::Rasterize(const GlyphStyle& style) const {
    FT_Face face = face_->face;
    if (face == nullptr) return {};
    if (std::exchange(face_->currentSize, style.size) != style.size)
        FT_Set_Pixel_Sizes(face, 0, static_cast<FT_UInt>(style.size));
    if (FT_Load_Glyph(face, style.id, FT_LOAD_NO_BITMAP) != 0 || face->glyph->format != FT_GLYPH_FORMAT_OUTLINE)
        return {};
    const FT_Glyph_Metrics& metrics = face->glyph->metrics;
    if (std::max(metrics.width, metrics.height) > FT_Pos{style.size} * kFreeTypePixel * kLargestGlyphInEms) return {};
    FT_Outline& outline = face->glyph->outline;
    if (style.emboldened > 0) FT_Outline_EmboldenXY(&outline, FT_Pos{style.emboldened} * kFreeTypePhase, 0);
    if (style.italic) FT_Outline_Transform(&outline, &kItalicSlant);
    FT_Outline_Translate(&outline, FT_Pos{style.phase} * kFreeTypePhase, 0);
    FT_Glyph glyph = nullptr;
    if (FT_Get_Glyph(face->glyph, &glyph) != 0) return {};

    if (style.outline > 0) {
        FT_Stroker_Set(face_->stroker, FT_Fixed{style.outline} * kFreeTypePixel, FT_STROKER_LINECAP_ROUND,
                       FT_STROKER_LINEJOIN_ROUND, 0);
        FT_Glyph_StrokeBorder(&glyph, face_->stroker, 0, 1);
    }
    GlyphImage image;
    if (FT_Glyph_To_Bitmap(&glyph, FT_RENDER_MODE_NORMAL, nullptr, 1) == 0) {
        const auto* rendered = reinterpret_cast<FT_BitmapGlyph>(glyph);
        image = {CoveragePicture(rendered->bitmap),
                 {static_cast<float>(rendered->left), static_cast<float>(-rendered->top)}};
    }
    FT_Done_Glyph(glyph);
    return image;
}

} // namespace pinion
