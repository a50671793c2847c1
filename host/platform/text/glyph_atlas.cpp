#include "platform/text/glyph_atlas.h"

#include <algorithm>

namespace pinion {
namespace {

constexpr int kMostGlyphPages = 8;
constexpr size_t kMostAtlasFonts = 64;
// Clear pixels around each glyph, so that filtering never reaches its neighbour.
constexpr int kGlyphGap = 2;

} // namespace

int GlyphPages::Room() const { return side_ - 2 * kGlyphGap; }

Glyph GlyphPages::Pack(const GlyphImage& image) {
    const Picture& picture = image.picture;
    if (picture.pixels.empty() || std::max(picture.width, picture.height) > Room()) return {};
    if (x_ + picture.width + kGlyphGap > side_) {
        x_ = kGlyphGap;
        y_ += rowHeight_ + kGlyphGap;
        rowHeight_ = 0;
    }
    if (page_ == nullptr || y_ + picture.height + kGlyphGap > side_) {
        page_ = std::make_shared<GlyphPage>(GlyphPage{{side_, side_, {255, 255, 255, 0}}});
        count_++;
        x_ = y_ = kGlyphGap;
        rowHeight_ = 0;
    }
    for (int y = 0; y < picture.height; y++)
        std::copy_n(&picture.At(0, y), picture.width, &page_->picture.At(x_, y_ + y));
    page_->version++;
    const Vec2 corner{static_cast<float>(x_), static_cast<float>(y_)};
    x_ += picture.width + kGlyphGap;
    rowHeight_ = std::max(rowHeight_, picture.height);
    return {page_, {corner, corner + picture.Size()}, {image.offset, image.offset + picture.Size()}};
}

const Glyph& GlyphAtlas::Get(const Font& font, const GlyphStyle& style) {
    const auto index = static_cast<size_t>(std::ranges::find(fonts_, font.Serial(), &Drawn::serial) - fonts_.begin());
    if (index == fonts_.size()) fonts_.push_back({font.Serial(), Rasterizer(font)});
    uint64_t key = uint64_t{index} << 16U | (style.id & 0xFFFFU);
    for (const int part : {style.size, style.outline, style.emboldened}) key = key << 9U | static_cast<uint64_t>(part);
    key = key << 3U | static_cast<uint64_t>(style.phase) << 1U | (style.italic ? 1U : 0U);
    const auto [entry, isNew] = glyphs_.try_emplace(key);
    if (isNew) entry->second = pages_.Pack(fonts_[index].rasterizer.Rasterize(style));
    return entry->second;
}

bool GlyphAtlas::Trim() {
    if (pages_.Count() <= kMostGlyphPages && fonts_.size() <= kMostAtlasFonts) return false;
    *this = {};
    return true;
}

} // namespace pinion
