#pragma once

#include "editor/canvas/canvas.h"
#include "editor/model/tiles/tiled_document.h"

namespace pinion::editor {

/// A tileset laid out on a canvas: a sheet as its picture has it, and a collection of pictures in rows.
class TilePalette {
public:
    /// The map must outlive it.
    TilePalette(const TiledMap& map, const MapTileset& tileset);

    /// Begins the canvas, and paints the tiles.
    void Begin(Canvas& canvas, const char* name, Renderer& renderer, float largestZoom) const;
    /// Visits the tiles that can be seen, with their numbers in the map.
    void EachVisible(const Canvas& canvas, FunctionRef<void(uint32_t number, const Bounds& place)> visit) const;

    /// The closest place that the palette has.
    Cell PlaceAt(Vec2 point) const;
    Bounds BoundsOf(const CellRange& places) const;
    Bounds Whole() const { return BoundsOf({{}, {columns_ - 1, rows_ - 1}}); }
    /// The tile's number in the map, or 0.
    uint32_t NumberAt(Cell place) const;

private:
    const TiledMap& map_;
    std::vector<uint32_t> numbers_;
    Vec2 size_{1, 1};
    int columns_ = 1;
    int rows_ = 1;
};

/// From a colour of the game's to Dear ImGui's packing.
uint32_t PackedColor(Color color, float alpha = 1);
/// A line of a list, with a swatch of the colour.
bool TerrainRow(std::string_view name, Color color, bool selected, std::string_view detail = {});

} // namespace pinion::editor
