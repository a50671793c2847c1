#include "content/aseprite/sprite_sheet.h"

#include "content/aseprite/document.h"
#include "content/aseprite/exported_sheet.h"
#include "content/library.h"
#include "content/media_kind.h"

#include <algorithm>
#include <numeric>

namespace pinion::aseprite {
namespace {

bool HasArea(const Bounds& box) { return box.Size().x > 0 && box.Size().y > 0; }

Vec2 LargestFrame(const SpriteSheet& sheet) {
    Vec2 size{1, 1};
    for (const Frame& frame : sheet.frames) size = Max(size, frame.size);
    return size;
}

// Of the first slice that has one, unless another is called `pivot`.
std::vector<Vec2> PivotsOf(const SpriteSheet& sheet) {
    const Slice* chosen = nullptr;
    for (const Slice& slice : sheet.slices) {
        const bool hasPivot =
            std::ranges::any_of(slice.keys, [](const SliceKey& key) { return key.pivot.has_value(); });
        if (hasPivot && (chosen == nullptr || EqualsIgnoreCase(slice.name, "pivot"))) chosen = &slice;
    }
    if (chosen == nullptr) return {};
    std::vector<const SliceKey*> starting(sheet.frames.size());
    for (const SliceKey& key : chosen->keys) {
        if (key.frame < std::ssize(starting)) starting[key.frame] = &key;
    }
    std::vector<Vec2> pivots(starting.size(), {0.5F, 0.5F});
    const SliceKey* key = nullptr;
    for (size_t i = 0; i < pivots.size(); i++) {
        if (starting[i] != nullptr) key = starting[i];
        if (key == nullptr || !key->pivot || !HasArea(key->bounds)) continue;
        const Vec2 point = key->bounds.min + *key->pivot;
        pivots[i] = {point.x / sheet.frames[i].size.x, point.y / sheet.frames[i].size.y};
    }
    return pivots;
}

std::optional<NinePatch> NinePatchOf(const SpriteSheet& sheet) {
    const auto within = [](const Bounds& box, const Bounds& limit) {
        return Bounds{Min(Max(box.min, limit.min), limit.max), Min(Max(box.max, limit.min), limit.max)};
    };
    for (const Slice& slice : sheet.slices) {
        for (const SliceKey& key : slice.keys) {
            const Bounds outer = within(key.bounds, {{}, sheet.frames[0].size});
            if (key.center && HasArea(*key.center) && HasArea(outer))
                return NinePatch{outer, within(key.center->Shifted(key.bounds.min), outer)};
        }
    }
    return {};
}

// The part of it that is both in the picture and in its frame.
void BlendPiece(const Piece& piece, Blend blend, const Bitmap& image, const Piece& cell, Bitmap& target) {
    const Vec2 pictureSize{static_cast<float>(image.width), static_cast<float>(image.height)};
    const Vec2 first = Max(-piece.offset, {});
    const Vec2 end = Min(piece.size, Min(pictureSize - piece.position, cell.size - piece.offset));
    const Vec2 corner = cell.position + piece.offset;
    for (auto y = static_cast<int>(first.y); y < static_cast<int>(end.y); y++) {
        for (auto x = static_cast<int>(first.x); x < static_cast<int>(end.x); x++) {
            BlendPixel(target.At(static_cast<int>(corner.x) + x, static_cast<int>(corner.y) + y),
                       image.At(static_cast<int>(piece.position.x) + x, static_cast<int>(piece.position.y) + y), 255,
                       blend);
        }
    }
}

} // namespace

SheetLayer SpriteSheet::Grid() const {
    const Vec2 size = LargestFrame(*this);
    const auto count = static_cast<int>(frames.size());
    const int columns = std::min(count, kMaxSide / static_cast<int>(size.x));
    if (count > columns * (kMaxSide / static_cast<int>(size.y))) {
        Fail("its {} frames of {} by {} pixels do not fit in a picture, whose limit is {} on a side", count, size.x,
             size.y, kMaxSide);
    }
    SheetLayer grid;
    grid.pieces.reserve(frames.size());
    for (int i = 0; i < count; i++) {
        const int row = i / columns;
        grid.pieces.push_back({Vec2{static_cast<float>(i % columns), static_cast<float>(row)} * size, size, {}});
    }
    return grid;
}

FrameLayout SpriteSheet::Layout() const {
    return {LargestFrame(*this), static_cast<int>(frames.size()), PivotsOf(*this), NinePatchOf(*this)};
}

Bitmap BitmapFor(const SheetLayer& grid) {
    Vec2 size;
    for (const Piece& cell : grid.pieces) size = Max(size, cell.position + cell.size);
    return {static_cast<int>(size.x), static_cast<int>(size.y)};
}

Bitmap MergeLayers(const SpriteSheet& sheet, const Bitmap& image) {
    const SheetLayer grid = sheet.Grid();
    uint64_t drawn = 0;
    for (const SheetLayer& layer : sheet.layers) {
        for (const Piece& piece : layer.pieces) {
            const Vec2 size = Min(piece.size, grid.pieces[0].size);
            drawn += static_cast<uint64_t>(size.x * size.y);
        }
    }
    if (drawn > kMaxPixelsDrawn) Fail("its layers have more pixels than the limit of {}", kMaxPixelsDrawn);
    Bitmap merged = BitmapFor(grid);
    std::vector<int> order(sheet.layers.size());
    std::iota(order.begin(), order.end(), 0);
    for (size_t frame = 0; frame < grid.pieces.size(); frame++) {
        std::ranges::sort(order, {}, [&](int layer) {
            const int z = sheet.layers[layer].pieces[frame].zIndex;
            return std::pair(layer + z, z);
        });
        for (const int layer : order)
            BlendPiece(sheet.layers[layer].pieces[frame], sheet.layers[layer].blend, image, grid.pieces[frame], merged);
    }
    return merged;
}

bool IsSpriteSheet(std::string_view path) { return IsAsepriteFile(path) || ToLower(path).ends_with(".json"); }

SpriteSheet LoadSpriteSheet(AssetLoad& load) {
    if (!IsAsepriteFile(load.Path())) return ReadExportedSheet(load);
    const std::string bytes = load.Read(load.Path());
    SpriteSheet sheet = ReadDocument(bytes).sheet;
    sheet.image = Name(load.Path());
    for (Tag& tag : sheet.tags) tag.position = {sheet.image};
    return sheet;
}

FrameLayout LoadFrameLayout(AssetLoad& load) { return load.library.Get(load.Path(), &LoadSpriteSheet)->Layout(); }

} // namespace pinion::aseprite
