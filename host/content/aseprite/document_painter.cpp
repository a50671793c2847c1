#include "content/aseprite/document.h"

#include <algorithm>
#include <cstring>
#include <tuple>

namespace pinion::aseprite {
namespace {

/// The pixels of a frame that a cel covers.
struct CelArea {
    int left;
    int top;
    int right;
    int bottom;
};

// In pixels.
std::pair<int, int> ItemSizeOf(const Document& doc, const Cel& cel) {
    if (!cel.tiles) return {1, 1};
    const Tileset& tileset = doc.tilesets.at(doc.layers[cel.layer].tileset);
    return {tileset.image.width, tileset.tileHeight};
}

CelArea AreaOf(const Document& doc, const Cel& cel) {
    const auto [across, down] = ItemSizeOf(doc, cel);
    const auto within = [](int64_t at, int limit) { return static_cast<int>(std::clamp<int64_t>(at, 0, limit)); };
    return {within(cel.x, doc.width), within(cel.y, doc.height),
            within(cel.x + int64_t{cel.image.width} * across, doc.width),
            within(cel.y + int64_t{cel.image.height} * down, doc.height)};
}

/// A cel, or with none a group, in the order in which they are drawn.
struct FrameItem {
    auto Order() const { return std::tuple(parent, !background, rank + zIndex, zIndex); }

    int parent;
    bool background;
    int rank;
    int zIndex;
    int layer;
    const Cel* cel;
};

// The frame's cels, and the groups that hold any, sorted so that those of one parent stand together.
std::vector<FrameItem> ItemsOf(const Document& doc, const std::map<int, Cel>& cels) {
    std::map<int, const Cel*> shown;
    for (const auto& [index, cel] : cels) {
        shown[index] = &cel;
        int group = doc.layers[index].parent;
        while (group >= 0 && shown.emplace(group, nullptr).second) group = doc.layers[group].parent;
    }
    std::vector<FrameItem> items;
    items.reserve(shown.size());
    for (const auto& [index, cel] : shown) {
        const Layer& layer = doc.layers[index];
        items.push_back({layer.parent, layer.background, layer.rank, cel != nullptr ? cel->zIndex : 0, index, cel});
    }
    std::ranges::sort(items, {}, &FrameItem::Order);
    return items;
}

class DocumentPainter {
public:
    explicit DocumentPainter(const Document& document) : doc_(document) {}

    Bitmap Draw() {
        const SheetLayer& grid = doc_.sheet.layers[0];
        Bitmap sheet = BitmapFor(grid);
        for (frame_ = 0; frame_ < std::ssize(doc_.cels); frame_++) {
            palette_ = &std::prev(doc_.palettes.upper_bound(frame_))->second;
            items_ = ItemsOf(doc_, doc_.cels[frame_]);
            const Vec2 corner = grid.pieces[frame_].position;
            DrawGroup(-1, {sheet, static_cast<int>(corner.x), static_cast<int>(corner.y)});
        }
        return sheet;
    }

private:
    /// A frame's place in a picture.
    struct Target {
        Rgba& At(int x, int y) const { return bitmap.At(left + x, top + y); }

        Bitmap& bitmap;
        int left;
        int top;
    };

    void DrawGroup(int group, const Target& target) {
        auto item = std::ranges::lower_bound(items_, group, {}, &FrameItem::parent);
        for (; item != items_.end() && item->parent == group; ++item) {
            const Layer& layer = doc_.layers[item->layer];
            if (item->cel != nullptr) {
                DrawCel(*item->cel, layer, target);
                continue;
            }
            Bitmap apart(doc_.width, doc_.height);
            DrawGroup(item->layer, {apart, 0, 0});
            for (int y = 0; y < doc_.height; y++) {
                for (int x = 0; x < doc_.width; x++)
                    BlendPixel(target.At(x, y), apart.At(x, y), layer.opacity, layer.blend);
            }
        }
    }

    void DrawCel(const Cel& cel, const Layer& layer, const Target& target) {
        std::string items;
        try {
            items = cel.image.Unpack(cel.tiles ? cel.tiles->size : doc_.pixelSize);
            if (cel.tiles && !tiles_.contains(layer.tileset))
                tiles_[layer.tileset] = doc_.tilesets.at(layer.tileset).image.Unpack(doc_.pixelSize);
        } catch (const Error& error) {
            Fail("in frame {} of the layer '{}': {}", frame_ + 1, layer.name, error.what());
        }
        const Tileset* tileset = cel.tiles ? &doc_.tilesets.at(layer.tileset) : nullptr;
        const std::string& pixels = tileset != nullptr ? tiles_[layer.tileset] : items;
        const int opacity = TimesByte(cel.opacity, layer.opacity);
        const CelArea area = AreaOf(doc_, cel);
        for (int y = area.top; y < area.bottom; y++) {
            for (int x = area.left; x < area.right; x++) {
                const int64_t index = tileset != nullptr ? PixelOfTiles(cel, items, *tileset, x - cel.x, y - cel.y)
                                                         : int64_t{y - cel.y} * cel.image.width + (x - cel.x);
                if (index >= 0) BlendPixel(target.At(x, y), ColorAt(pixels, index, layer), opacity, layer.blend);
            }
        }
    }

    // Which pixel of the tileset shows at this one of the cel, or -1.
    static int64_t PixelOfTiles(const Cel& cel, const std::string& map, const Tileset& tileset, int x, int y) {
        const TileFormat& format = *cel.tiles;
        const int width = tileset.image.width;
        const int height = tileset.tileHeight;
        uint32_t tile = 0;
        std::memcpy(&tile, &map[(static_cast<size_t>(y / height) * cel.image.width + x / width) * format.size],
                    format.size);
        x = (tile & format.flipX) != 0 ? width - 1 - x % width : x % width;
        y = (tile & format.flipY) != 0 ? height - 1 - y % height : y % height;
        if ((tile & format.flipDiagonal) != 0) std::swap(x, y);
        const int64_t row = int64_t{tile & format.number} * height + y;
        return x < width && y < height && row < tileset.image.height ? row * width + x : -1;
    }

    Rgba ColorAt(const std::string& pixels, int64_t index, const Layer& layer) const {
        const uint8_t* p =
            reinterpret_cast<const uint8_t*>(pixels.data()) + static_cast<size_t>(index) * doc_.pixelSize;
        if (doc_.pixelSize == 4) return {p[0], p[1], p[2], p[3]};
        if (doc_.pixelSize == 2) return {p[0], p[0], p[0], p[1]};
        return p[0] == doc_.transparentIndex && !layer.background ? Rgba{} : (*palette_)[p[0]];
    }

    const Document& doc_;
    int frame_ = 0;
    const Palette* palette_ = nullptr;
    std::vector<FrameItem> items_;
    /// The tilesets that have been unpacked.
    std::map<uint32_t, std::string> tiles_;
};

} // namespace

uint64_t PixelsToDraw(const Document& document) {
    const auto product = [](int a, int b) { return static_cast<uint64_t>(a) * static_cast<uint64_t>(b); };
    const uint64_t frame = product(document.width, document.height);
    uint64_t pixels = frame * document.cels.size();
    for (const std::map<int, Cel>& cels : document.cels) {
        for (const FrameItem& item : ItemsOf(document, cels)) {
            if (item.cel == nullptr) {
                pixels += frame;
                continue;
            }
            const CelArea area = AreaOf(document, *item.cel);
            pixels += std::max(product(item.cel->image.width, item.cel->image.height),
                               product(area.right - area.left, area.bottom - area.top));
            // A linked cel is unpacked again, and data may be long without holding anything.
            pixels += item.cel->image.data.size() / 8;
        }
    }
    return pixels;
}

Bitmap DrawDocument(const Document& document) { return DocumentPainter(document).Draw(); }

} // namespace pinion::aseprite
