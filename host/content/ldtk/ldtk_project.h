#pragma once

#include "content/library.h"
#include "content/tiled/tiled_map.h"

// What a game needs of an LDtk project, as plain data. Its JSON takes many times the memory, and is not kept.
namespace pinion {

inline constexpr size_t kMaxLdtkLevels = 10'000;

/// As the file has it: from the project file's folder. Only a picture that is used must lie inside the project.
struct LdtkPath {
    std::string text;
    SourcePosition position;
};

struct LdtkTileset {
    LdtkPath picture;
    int size = 0;
    int spacing = 0;
    int padding = 0;
    int columns = 0;
    int count = 0;
    /// The class and the properties of the tiles that have any, by id.
    std::map<int, TiledTile> details;
};

struct LdtkLayerType {
    /// LDtk's own: 0 stays with the level, and 1 with the camera.
    Vec2 parallax;
    bool scalesWithParallax = false;
    Vec2 tilePivot;
    TiledProperties properties;
    /// The class, colour and properties of each integer value.
    std::map<int, TiledTile> values;
};

struct LdtkEntityType {
    Vec2 size;
    Vec2 pivot;
    bool resizable = false;
    std::string tags;
};

struct LdtkTile {
    Vec2 position;
    Vec2 source;
    int id = 0;
    /// As in a gid.
    uint32_t flips = 0;
    float alpha = 1;
};

/// One layer of one level.
struct LdtkLayer {
    enum class Form { Integers, Entities, Tiles };

    Form form = Form::Tiles;
    std::string name;
    int uid = -1;
    int tileset = -1;
    int gridSize = 0;
    Cell size;
    Vec2 offset;
    float opacity = 1;
    bool visible = true;
    /// Row by row.
    std::vector<int> values;
    /// From the back to the front.
    std::vector<LdtkTile> tiles;
    /// Placed in the layer, and with no prefabs yet.
    std::vector<TiledObject> entities;
    SourcePosition position;
};

struct LdtkBackground {
    Color color;
    LdtkPath picture;
    Bounds source;
    Bounds box;
    /// Where in the level the copies of a repeating picture line up, from 0 to 1.
    std::optional<Vec2> repeatsAbout;
};

struct LdtkLevel {
    LdtkBackground background;
    /// From the back to the front. None when they are in a file of their own.
    std::vector<LdtkLayer> layers;
    LdtkPath file;
};

struct LdtkProject {
    Name file;
    int gridSize = 16;
    /// Members that this version does not know can be told from those that older ones had.
    bool reportsUnknown = false;
    /// These three are by uid.
    std::map<int, LdtkTileset> tilesets;
    std::map<int, LdtkLayerType> layerTypes;
    std::map<int, LdtkEntityType> entityTypes;
    std::vector<std::string> worlds;
    /// These two are in step.
    std::vector<MapLevel> places;
    std::vector<LdtkLevel> levels;
    std::map<std::string, size_t, std::less<>> levelsByIid;
};

/// The loader of a `.ldtk` file, for the Library.
LdtkProject ReadLdtkProject(AssetLoad& load);
/// The layers of a level that is saved in a file of its own.
std::vector<LdtkLayer> ReadLdtkLevelFile(AssetLoad& load, const LdtkProject& project, const LdtkLevel& level);
/// From the root of the game's project. Throws an Error at the path's place if it leads outside.
std::string ResolveLdtkPath(const LdtkProject& project, const LdtkPath& path);

} // namespace pinion
