#pragma once

#include "content/blend_mode.h"
#include "content/tiled/map_grid.h"
#include "content/tiled/terrain.h"
#include "content/tiled/tile_blocks.h"
#include "core/diagnostics.h"
#include "geometry/convex.h"

#include <memory>

// A Tiled map as plain data. Lengths are in the map's pixels.
namespace pinion {

class AssetLoad;

inline constexpr size_t kMaxMapCells = 32'000'000;
inline constexpr size_t kMaxMapLayers = 1000;
inline constexpr size_t kMaxMapObjects = 500'000;
inline constexpr size_t kMaxMapObjectBytes = size_t{256} << 20U;
inline constexpr uint32_t kMaxTileNumber = 500'000;
inline constexpr size_t kMaxTileShapes = 1000;

/// A gid is a tile's number in the map, with these flags. The diagonal flip, which swaps x and y, comes first.
inline constexpr uint32_t kFlipX = 1U << 31U;
inline constexpr uint32_t kFlipY = 1U << 30U;
inline constexpr uint32_t kFlipDiagonal = 1U << 29U;
inline constexpr uint32_t kFlipShift = 29;
/// Only on hexagonal maps, where the diagonal flag is a turn by 60 degrees. Turns come after flips.
inline constexpr uint32_t kTurn120 = 1U << 28U;
inline constexpr uint32_t kTileNumberMask = (1U << 28U) - 1;

/// What a gid's flags do, about the origin.
Transform FlipOf(uint32_t gid);
Transform FlipOf(uint32_t gid, const MapGrid& grid);
/// In degrees.
float HexagonalTurnOf(uint32_t gid);

struct TiledProperty {
    /// The members of a class are `Outer.Inner`.
    std::string name;
    /// A file is a path from the project's root, and a colour is `#rrggbbaa`.
    std::string value;
    /// The value is an object's id, or the items are.
    bool isObject = false;
    SourcePosition position;
    /// The value of a list is its items with commas between. What an item holds is `Name[0].Member` or `Name[0][1]`.
    std::vector<std::string> items = {};
    bool isList = false;
    /// It comes from a class of Tiled's project.
    bool isDefault = false;
    /// A field of LDtk, which goes to any script that exports its name.
    bool isField = false;
    /// For a field of points, the way from its object to each.
    std::vector<Vec2> points = {};
};

struct TiledProperties {
    std::vector<TiledProperty> all;

    /// In any letter case.
    const TiledProperty* Find(std::string_view name) const;
    /// A property's value, or a list's `Name[0]` or `Name.Count`. Empty when there is none.
    std::string_view Text(std::string_view name) const;
    /// Adds those of `base` that it lacks, or has only by default.
    void Inherit(const TiledProperties& base);
};

/// What the properties of a layer, a tile, a shape or an object say about collision.
struct TileSurface {
    std::optional<bool> solid;
    std::optional<bool> oneWay;
    std::optional<float> friction;
    std::optional<float> restitution;
    std::optional<uint32_t> layer;
    std::optional<uint32_t> mask;

    /// Takes what it does not say from `base`.
    TileSurface Over(const TileSurface& base) const;
    bool IsSolid() const { return solid.value_or(oneWay.value_or(false)); }
};

/// A convex piece, within the tile's picture as the square from (0, 0) to (1, 1).
struct TileShape {
    std::vector<Vec2> corners;
    bool slope = false;
    TileSurface surface;
};

struct TileFrame {
    uint32_t number = 0;
    /// Milliseconds from the start of the animation.
    int64_t end = 0;
};

struct TiledTile {
    /// The rest are set only for a tile that exists.
    bool exists = false;
    Name texture;
    /// Takes the place of `texture` when the picture has a transparent colour, or is inside one of Tiled's files.
    Name derivedTexture;
    Bounds source;
    /// The size that it is drawn at in a cell.
    Vec2 size;
    Vec2 offset;
    /// The point of its picture that a tile object's position names.
    Vec2 alignment{0, 1};
    bool keepsAspect = false;
    Name className;
    /// The prefab that its class names, if any.
    Name prefab;
    TiledProperties properties;
    TileSurface surface;
    std::vector<TileShape> shapes;
    std::vector<TileFrame> frames;
    /// The colour of a tile that has no picture, such as an integer value of LDtk.
    Color fill{0, 0, 0, 0};

    Name Drawn() const { return derivedTexture.Empty() ? texture : derivedTexture; }
    /// How much its picture grows to fill a box. Its offset grows with it.
    Vec2 ScaleIn(Vec2 box) const;
    /// Takes the square from (0, 0) to (1, 1) to its picture, when that is to fill a box about the origin.
    Transform Fitted(Vec2 box) const;
    /// Whether it collides on a layer that has this surface.
    bool Collides(const TileSurface& layer) const;
};

struct TiledText {
    std::string text;
    float size = 16;
    Color color{0, 0, 0, 1};
    Vec2 align;
    bool wrap = false;
};

/// An object, or a cell whose tile names a prefab.
struct TiledObject {
    enum class Form { Point, Rectangle, Ellipse, Polygon, Polyline, Tile, Text, Capsule };

    /// Different for each, and the same after the map is edited.
    uint64_t id = 0;
    size_t layer = 0;
    Form form = Form::Point;
    Name name;
    Name className;
    Name prefab;
    /// The middle of anything that has a size; otherwise its own origin.
    Vec2 position;
    float rotation = 0;
    Vec2 size;
    std::vector<Vec2> points;
    uint32_t gid = 0;
    bool visible = true;
    /// Within a layer, objects are drawn by this and then in the order of the file.
    float depth = 0;
    std::optional<TiledText> text;
    /// With those of its template and its tile.
    TiledProperties properties;
    TileSurface surface;
    SourcePosition source;
    float opacity = 1;
    /// The edge of a rectangle, an ellipse or a capsule that the grid slants. `size` is then the box around it.
    std::vector<Vec2> outline = {};
    /// Then also the way along its top, and down its left side.
    std::array<Vec2, 2> sides = {};
    /// Added to the ids that its properties name, since each map of a world has its own.
    uint64_t firstId = 0;
};

/// The id of an object that its file knows by a text.
uint64_t ObjectIdOf(std::string_view text);

/// Scripts know the tile `base + n` as n, from 1 to `count`.
struct TileNumbers {
    uint32_t base = 0;
    uint32_t count = 0;
};

/// A tile as LDtk draws it: anywhere, and perhaps over others. An edit to its cell takes it away.
struct PlacedPicture {
    Cell cell;
    uint32_t order = 0;
    Name texture;
    Bounds source;
    Bounds box;
    Color tint;
};

/// Groups are not listed; what they say has been folded into the layers in them.
struct TiledLayer {
    enum class Form { Tiles, Objects, Image };

    Form form = Form::Tiles;
    std::string name;
    /// With its groups: `Back/Trees`.
    std::string path;
    /// Stands for it in edits and blocks, and is the same after other layers come or go.
    uint32_t key = 0;
    /// Tiled's own, which a rename keeps. 0 when the file does not say.
    int id = 0;
    Vec2 offset;
    Vec2 parallax{1, 1};
    /// Added to the map's, since each map of a world has its own.
    Vec2 parallaxOrigin;
    /// With the opacity.
    Color tint;
    BlendMode blend = BlendMode::Mix;
    bool visible = true;
    /// Where its cells lie, if not as the map's do.
    std::optional<MapGrid> grid;
    TiledProperties properties;
    TileSurface surface;
    std::optional<int> order;
    bool ySort = false;

    std::vector<BlockEntry> entries;
    std::vector<TileBlock> blocks;
    int tileCount = 0;
    bool collides = false;

    /// The levels of a world can need several layers of one name. Each then has the key of the first.
    std::optional<uint32_t> whole;
    /// These two are set when they are not the map's.
    std::optional<CellRange> cells;
    std::optional<TileNumbers> numbers;
    /// Its tiles are integer values.
    bool holdsValues = false;
    /// Its pictures are drawn in place of the cells that are not edited.
    bool drawsPictures = false;
    /// By row and column.
    std::vector<PlacedPicture> pictures;
    Bounds pictureReach;
    /// Moves what is drawn of its cells, and not what collides.
    Transform drawnAs;

    Name image;
    /// As TiledTile::derivedTexture.
    Name derivedImage;
    /// Zero when the file does not say.
    Vec2 imageSize;
    bool repeatX = false;
    bool repeatY = false;
};

struct MapLevel {
    struct Neighbour {
        std::string direction;
        size_t level = 0;
    };

    std::string name;
    size_t world = 0;
    int depth = 0;
    /// In its world.
    Bounds box;
    std::vector<Neighbour> neighbours = {};
    TiledProperties properties = {};
};

/// The levels of the file that a map is a part of.
struct MapLevels {
    /// Null for a file that has none.
    std::shared_ptr<const std::vector<MapLevel>> all;
    /// Set when the map is one level.
    std::optional<size_t> shown;
    size_t world = 0;
    /// Set when the map has only one.
    std::optional<int> depth;
    /// Where the map's origin is in the world.
    Vec2 origin;
};

struct TiledMap : MapGrid {
    /// As the Library knows it, which is its MapName.
    Name file;
    bool infinite = false;
    /// All the cells of a finite map; those in use of an infinite one.
    CellRange cells;
    Vec2 parallaxOrigin;
    TiledProperties properties;
    /// By number. 0 is the empty cell.
    std::vector<TiledTile> tiles;
    std::vector<TerrainSet> terrains;
    MapLevels levels;
    /// From the back to the front.
    std::vector<TiledLayer> layers;
    /// By layer, each in its drawing order.
    std::vector<TiledObject> objects;
    /// Each object's id and index, sorted.
    std::vector<std::pair<uint64_t, size_t>> objectsById;
    /// How far from a cell's top left corner any tile's picture, or any tile's shape, can reach.
    Bounds pictureReach;
    Bounds shapeReach;

    /// These give null when there is none.
    const TiledTile* TileOf(uint32_t gid) const {
        const uint32_t number = gid & kTileNumberMask;
        return number < tiles.size() && tiles[number].exists ? &tiles[number] : nullptr;
    }
    const TiledObject* FindObject(uint64_t id) const;
    /// By name or path. Throws an Error that gives the nearest.
    const TiledLayer& Layer(std::string_view name) const;

    /// The cells that a layer can have.
    CellRange LimitOf(const TiledLayer& layer) const { return layer.cells.value_or(infinite ? kAllCells : cells); }
    /// Visits a layer, or all that make up the same whole, from the back to the front.
    void EachPart(const TiledLayer& layer, FunctionRef<void(const TiledLayer&)> visit) const;

    /// The frame that an animated tile shows at this time, or else the tile itself.
    const TiledTile& Shown(const TiledTile& tile, double seconds) const;
    const MapGrid& GridOf(const TiledLayer& layer) const { return layer.grid ? *layer.grid : *this; }
    /// TileInCell, for a layer with no grid of its own.
    Transform InCell(const TiledTile& tile, uint32_t gid) const;
    Vec2 CornerOf(const TiledLayer& layer, Cell cell) const { return layer.offset + GridOf(layer).Corner(cell); }
    /// The cells whose `reach` can overlap these bounds.
    CellRange CellsNear(const TiledLayer& layer, const Bounds& bounds, const Bounds& reach) const;
};

/// Takes the square from (0, 0) to (1, 1) to a tile's picture, from the Corner of its cell. `shown` is the tile or a
/// frame of its animation, which is drawn at the tile's size.
Transform TileInCell(const MapGrid& grid, const TiledTile& tile, const TiledTile& shown, uint32_t gid);
/// Sets the map's pictureReach and shapeReach, once it has its tiles and layers.
void MeasureReach(TiledMap& map);

/// A map or a world of Tiled. The Library gets it through ReadMap.
TiledMap ReadTiledMap(AssetLoad& load);

} // namespace pinion
