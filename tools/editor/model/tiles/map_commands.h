#pragma once

#include "editor/model/tiles/tiled_document.h"

// Each command is one undo step. One that cannot be done throws an Error for the user, and changes nothing.
// A layer is given by its index in TiledDocument::Layers.
namespace pinion::editor {

/// Writes a map with one layer, whose cells are the size of the tileset's tiles. With no size, it is infinite.
void CreateMap(EditedProject& project, std::string_view path, std::string_view tileset, std::optional<Cell> size = {});

void PaintCells(TiledDocument& map, size_t layer, const CellChanges& changes, std::string_view label = "Paint");
/// From the top left corner. Refuses to cut off a tile.
void ResizeMap(TiledDocument& map, Cell size);
void AddTileset(TiledDocument& map, std::string_view tileset);

/// In front of all others, and encoded as the first is. Gives its index.
size_t AddLayer(TiledDocument& map);
void RemoveLayer(TiledDocument& map, size_t layer);
/// Trades places with its neighbour in its group. Gives its new index.
size_t MoveLayer(TiledDocument& map, size_t layer, bool forward);

/// What the editor shows of a layer.
struct LayerSettings {
    std::string name;
    bool visible = true;
    float opacity = 1;
    Vec2 parallax{1, 1};
    int order = 0;
    /// False turns off the collision of all its tiles.
    bool collides = true;
};
/// What cannot be read is at its default.
LayerSettings SettingsOfLayer(const TiledDocument& map, size_t layer);
/// Writes only those that differ.
void SetLayerSettings(TiledDocument& map, size_t layer, const LayerSettings& settings);

} // namespace pinion::editor
