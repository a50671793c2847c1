#pragma once

#include "content/aseprite/blending.h"
#include "content/frame_layout.h"
#include "core/diagnostics.h"

namespace pinion {
class AssetLoad;
}

namespace pinion::aseprite {

inline constexpr int kMaxFrames = 65536;
inline constexpr int kMaxLayers = 4096;
/// Of the picture that holds every frame.
inline constexpr int kMaxSide = 8192;
/// The pixels that are unpacked and blended to make that picture. A small file can ask for any number.
inline constexpr uint64_t kMaxPixelsDrawn = uint64_t{1} << 30U;

/// In this order, the low bit says backwards and the high bit says there and back.
enum class TagDirection { Forward, Reverse, PingPong, PingPongReverse };

struct Tag {
    std::string name;
    int from = 0;
    int to = 0;
    TagDirection direction = TagDirection::Forward;
    /// 0 for ever.
    int repeat = 0;
    SourcePosition position;
};

/// A slice from one frame on.
struct SliceKey {
    int frame = 0;
    /// In pixels of a frame. With no area, the slice is hidden.
    Bounds bounds;
    /// These two are from the top left of the bounds.
    std::optional<Bounds> center;
    std::optional<Vec2> pivot;
};

struct Slice {
    std::string name;
    std::vector<SliceKey> keys;
};

struct Frame {
    Vec2 size;
    int milliseconds = 100;
    /// False for one that the export left out.
    bool exported = true;
};

/// What one layer shows in one frame.
struct Piece {
    /// In the picture. An empty piece has no size.
    Vec2 position;
    Vec2 size;
    /// In the frame.
    Vec2 offset;
    int zIndex = 0;
};

struct SheetLayer {
    std::string name;
    Blend blend = Blend::Normal;
    /// One for each frame.
    std::vector<Piece> pieces;
};

/// The frames of an Aseprite file, or of a sheet that Aseprite exported, without their pixels.
struct SpriteSheet {
    /// The frames as they lie in the texture of the sheet's own file, with all layers merged. Throws an Error if they
    /// do not fit.
    SheetLayer Grid() const;
    FrameLayout Layout() const;

    /// The picture that the layers' pieces are in.
    Name image;
    std::vector<Frame> frames;
    /// From the bottom. There is one, unless the sheet was exported with Split Layers.
    std::vector<SheetLayer> layers;
    std::vector<Tag> tags;
    std::vector<Slice> slices;
};

/// An empty picture that holds a sheet's Grid.
Bitmap BitmapFor(const SheetLayer& grid);
/// Merges an exported sheet's layers into its Grid.
Bitmap MergeLayers(const SpriteSheet& sheet, const Bitmap& image);

/// Whether it is named as a file that LoadSpriteSheet reads.
bool IsSpriteSheet(std::string_view path);
/// The Library's loaders for `.aseprite` and `.ase` files, and for the JSON of exported sheets.
SpriteSheet LoadSpriteSheet(AssetLoad& load);
FrameLayout LoadFrameLayout(AssetLoad& load);

} // namespace pinion::aseprite
