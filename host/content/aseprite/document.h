#pragma once

#include "content/aseprite/sprite_sheet.h"

#include <array>
#include <map>

// An `.aseprite` file, as Aseprite's ase-file-specs.md describes it.
namespace pinion::aseprite {

inline constexpr int kMaxGroupDepth = 32;
/// Of one cel, and of all tilesets together.
inline constexpr uint64_t kMaxImagePixels = uint64_t{kMaxSide} * kMaxSide;

/// Pixels or tiles as the file has them.
struct StoredImage {
    /// `itemSize` is in bytes. Throws an Error if the data is damaged.
    std::string Unpack(size_t itemSize) const;

    int width = 0;
    int height = 0;
    std::string_view data;
    bool compressed = true;
    /// Where `data` is in the file.
    size_t offset = 0;
};

struct Layer {
    enum class Type { Image, Group, Tilemap };

    std::string name;
    Type type = Type::Image;
    /// False in a hidden group too, and for a reference layer.
    bool visible = true;
    bool background = false;
    Blend blend = Blend::Normal;
    int opacity = 255;
    uint32_t tileset = 0;
    /// The group into which it is drawn, or -1. Unless the file says so, groups are not drawn apart.
    int parent = -1;
    /// Its place among the layers of that parent, which a z-index is added to.
    int rank = 0;
};

/// The bits of a tile in a tilemap.
struct TileFormat {
    size_t size = 4;
    uint32_t number = 0;
    uint32_t flipX = 0;
    uint32_t flipY = 0;
    uint32_t flipDiagonal = 0;
};

struct Cel {
    int layer = 0;
    int x = 0;
    int y = 0;
    int opacity = 255;
    int zIndex = 0;
    /// A linked cel has that of the cel that it is linked to.
    StoredImage image;
    std::optional<TileFormat> tiles;
};

struct Tileset {
    int tileHeight = 0;
    /// The tiles, one below another.
    StoredImage image;
};

using Palette = std::array<Rgba, 256>;

/// It views the bytes that it was read from.
struct Document {
    /// Its frames, tags and slices. Its one layer is the Grid.
    SpriteSheet sheet;
    int width = 0;
    int height = 0;
    /// 4 for RGBA, 2 for greyscale and 1 for indexed colours.
    size_t pixelSize = 4;
    uint8_t transparentIndex = 0;
    bool drawsGroupsApart = false;
    std::vector<Layer> layers;
    /// For each frame, by layer. Only those of visible layers.
    std::vector<std::map<int, Cel>> cels;
    std::map<uint32_t, Tileset> tilesets;
    /// By the frame from which each counts. Frame 0 has one.
    std::map<int, Palette> palettes;
};

/// Unpacks no pixels. Throws an Error that says what is wrong, and at which frame and byte.
Document ReadDocument(std::string_view bytes);
/// How many pixels DrawDocument would unpack and blend.
uint64_t PixelsToDraw(const Document& document);
/// Every frame, in the sheet's Grid. Throws an Error likewise.
Bitmap DrawDocument(const Document& document);

} // namespace pinion::aseprite
