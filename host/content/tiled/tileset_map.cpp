#include "content/tiled/tileset_map.h"

#include "content/tiled/tiled_values.h"
#include "content/tiled/tileset_reader.h"
#include "content/xml_writer.h"
#include "core/text.h"

namespace pinion {

TiledMap ReadTilesetAsMap(AssetLoad& load, const XmlDocument& tileset) {
    constexpr int kLargestTileSide = 100'000;
    const std::string& path = load.Path();
    const XmlElement* grid = tileset.Root().Child("grid");
    const bool isometric = grid != nullptr && EqualsIgnoreCase(grid->Value("orientation"), "isometric");
    const auto side = [&](std::string_view ofGrid, std::string_view ofTile) {
        return static_cast<float>(
            TiledInteger(isometric ? *grid : tileset.Root(), isometric ? ofGrid : ofTile, 1, kLargestTileSide));
    };
    TiledMap map;
    map.infinite = true;
    map.cellSize = {side("width", "tilewidth"), side("height", "tileheight")};
    if (isometric) map.orientation = MapOrientation::Isometric;
    XmlWriter user;
    user.Open("map").Open("tileset").Attribute("firstgid", "1").Attribute("source", path.substr(path.rfind('/') + 1));
    user.Close().Close();
    const XmlDocument document(user.Result(), Name(path));
    TilesetReader reader(load, map);
    reader.ReadAll(document.Root());
    // A script may place any of them.
    for (uint32_t number = 1; number < map.tiles.size(); number++) reader.Place(number);
    reader.ReportFaults();
    MeasureReach(map);
    return map;
}

} // namespace pinion
