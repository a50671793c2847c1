#pragma once

#include "editor/model/tiles/tileset_commands.h"
#include "editor/tiles/tile_palette.h"
#include "editor/tiles/tiles_panel.h"

namespace pinion::editor {

/// Marks a tileset's tiles as solid or one-way, and their corners and sides as terrains. One drag is one undo step.
class TilesetPanel : public EditorPanel {
public:
    TilesetPanel(Editor& editor, TilesPanel& tiles)
        : EditorPanel("Tileset", Slot::Center), editor_(editor), tiles_(tiles) {}

    /// A `.tsx`, or one of the tilesets inside a map. Throws if it cannot. Not while drawing.
    void Open(std::string_view path, size_t index = 0);

    void Update() override;
    void Draw() override;
    bool DrawTabs(bool inFront) override;
    bool Offered() const override { return file_ != nullptr; }
    EditedFile* File() override { return tiles_.Documents().Find(file_); }
    bool TakesAsset(const std::string& path) override;

private:
    void Command(std::function<void(const TilesetRef&)> work);
    void DrawMarks(const std::vector<WrittenTerrainSet>& sets);
    void DrawTerrainList(const std::vector<WrittenTerrainSet>& sets);
    void DrawTiles(const TiledMap& map, const MapTileset& tileset, const WrittenTerrainSet* set);
    void PaintCollision(const TiledTile& tile, TileCollision collision, const Bounds& place) const;
    void MarkAt(const TilePalette& palette, Vec2 point, const TiledMap& map, uint32_t first,
                const WrittenTerrainSet* set);
    void Release();

    Editor& editor_;
    TilesPanel& tiles_;
    TiledDocument* file_ = nullptr;
    size_t index_ = 0;
    Canvas canvas_;

    /// What a drag marks: this terrain of a set, or with 0 the collision.
    size_t set_ = 0;
    int terrain_ = 0;
    TileCollision collision_ = TileCollision::Solid;

    /// Where the pointer last was in a drag. One that starts on what is marked already takes marks away.
    std::optional<Vec2> dragged_;
    std::optional<bool> clears_;
    std::set<uint32_t> draggedTiles_;
    std::map<uint32_t, TerrainMarks> draggedMarks_;
};

} // namespace pinion::editor
