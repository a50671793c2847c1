#pragma once

#include "editor/canvas/canvas.h"
#include "editor/tiles/tile_brush.h"

namespace pinion::editor {

class TilesetPanel;

/// The tools, layers and palette for painting a map of the open scene.
class TilesPanel : public EditorPanel {
public:
    /// Adds the Tileset panel too.
    static void Add(Editor& editor);
    explicit TilesPanel(Editor& editor);

    void Update() override;
    void Draw() override;
    EditedFile* File() override { return documents_.Find(map_); }
    std::string Badge() const override;
    bool TakesAsset(const std::string& path) override;
    bool CloseFile(EditedFile& file) override { return documents_.Close(file); }
    void DrawAssetMenu(const std::string& path) override;
    void DrawNewFileItems() override;

    /// Puts a map behind all else in the open scene, unless it is there, and selects it. Not while drawing.
    void Paint(const std::string& map);
    OpenDocuments<TiledDocument>& Documents() { return documents_; }
    TilesetPanel& Tilesets() { return *tilesetPanel_; }

private:
    // tiles_panel.cpp
    void FollowSelection();
    void Reveal();
    bool UseView(const WorldView& view);
    void DrawEmpty();
    void DrawTools();
    void RunKeys();

    // tiles_layers.cpp
    void DrawLayers();
    void DrawLayerRow(size_t index, const MapLayer& layer);
    void DrawLayerSettings();

    // tiles_palette.cpp
    void DrawTilesetChoice(const std::vector<MapTileset>& tilesets);
    void DrawPalette(const TiledMap& map, const MapTileset& tileset);
    void DrawTerrains(const TiledMap& map);
    void TakeUpBrush();

    Editor& editor_;
    OpenDocuments<TiledDocument> documents_;
    TileBrush brush_{editor_, documents_};
    TilesetPanel* tilesetPanel_ = nullptr;

    NodeKey node_ = NodeKey::None;
    TiledDocument* map_ = nullptr;
    /// Why the node's map cannot be painted.
    std::string refusal_;
    /// What those were found from: the scene, its revision, and that of the selection.
    std::tuple<const SceneDocument*, uint64_t, uint64_t> followed_;

    size_t layer_ = 0;
    size_t tileset_ = 0;
    Canvas palette_;
    /// Where a drag in the palette began.
    std::optional<Cell> pickedFrom_;
};

} // namespace pinion::editor
