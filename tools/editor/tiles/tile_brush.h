#pragma once

#include "editor/canvas/open_documents.h"
#include "editor/model/tiles/tile_stroke.h"
#include "editor/model/tiles/tiled_document.h"

namespace pinion {
struct TileMap;
}

namespace pinion::editor {

enum class TileTool { Select, Brush, Rectangle, Fill, Picker, Eraser };

/// The left button over a map. In the scene view a stroke is shown on the preview, and its end is one command. In the
/// game each part of it is written at once, in place of the last.
class TileBrush {
public:
    struct Target {
        TiledDocument& map;
        size_t layer;
        NodeKey node;
    };

    TileBrush(Editor& editor, OpenDocuments<TiledDocument>& documents) : editor_(editor), documents_(documents) {}

    /// False when the view does not show the map, or the layer cannot be painted.
    bool Use(const WorldView& view, const Target& target);
    /// In every frame, before the views are drawn. It lets go once no view has been used.
    void Update();

    TileTool tool = TileTool::Select;
    Stamp stamp;
    /// With a terrain, from 1, of one of TiledMap::terrains; or else with the stamp.
    bool paintsTerrain = false;
    size_t terrainSet = 0;
    int terrain = 1;

private:
    struct Surface;
    struct Drag {
        TileTool tool;
        TileStroke blank;
        TileStroke stroke;
        Cell start;
        Cell last;
        /// The map's text when the drag last left it, and whether that is an undo step of the drag's own.
        XmlDocument text;
        bool written = false;
    };

    const TileMap* FindTileMap(const WorldView& view, const Target& target) const;
    Ink InkFor(const TiledMap& map, TileTool used) const;
    void Press(const Surface& surface, const Target& target, Cell cell);
    void Continue(const Surface& surface, const Target& target, Cell cell);
    void Pick(const TiledMap& map, const CellRange& range);
    void Write(const Target& target);
    void Preview(const Target& target, const CellChanges& changes);
    void ClearPreview();
    void PaintCursor(const Surface& surface, Cell cell) const;

    Editor& editor_;
    OpenDocuments<TiledDocument>& documents_;
    std::shared_ptr<Drag> drag_;
    bool used_ = false;
    /// The tool that the picker hands back to.
    TileTool painting_ = TileTool::Brush;
    CellChanges previewed_;
    NodeId previewedNode_;
    uint64_t previewedBuild_ = 0;
};

} // namespace pinion::editor
