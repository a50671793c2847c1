#include "editor/canvas/form_rows.h"
#include "editor/model/tiles/map_commands.h"
#include "editor/shell/landmarks.h"
#include "editor/tiles/tile_dialogs.h"
#include "editor/tiles/tile_palette.h"
#include "editor/tiles/tiles_panel.h"
#include "editor/tiles/tileset_panel.h"
#include "editor/widgets/widgets.h"

// The part of the Tiles panel where the user chooses what to paint with.
namespace pinion::editor {

void TilesPanel::TakeUpBrush() {
    if (brush_.tool != TileTool::Rectangle && brush_.tool != TileTool::Fill) brush_.tool = TileTool::Brush;
    if (tilesetPanel_->visible) editor_.Show(editor_.playing ? "Game" : "Scene");
}

void TilesPanel::DrawTilesetChoice(const std::vector<MapTileset>& tilesets) {
    PlaceBeside(ButtonWidth("Terrain"), Em(0.8F));
    if (ToolButton("Terrain", "Tile Terrain", "Paint with terrains, whose edges choose their own tiles",
                   brush_.paintsTerrain))
        brush_.paintsTerrain = !brush_.paintsTerrain;
    PlaceBeside(ButtonWidth("Tileset ▾"), Em(0.15F));
    if (ToolButton("Tileset ▾", "Tileset menu", "Choose, add or mark a tileset")) ImGui::OpenPopup("tilesets");
    if (!ImGui::BeginPopup("tilesets")) return;
    for (size_t i = 0; i < tilesets.size(); i++) {
        ImGui::PushID(static_cast<int>(i));
        if (ListRow(tilesets[i].name, i == tileset_)) {
            tileset_ = i;
            brush_.paintsTerrain = false;
            palette_.Refit();
        }
        ImGui::PopID();
    }
    ImGui::Separator();
    if (MenuEntry("Mark Collision and Terrain", nullptr, !tilesets.empty())) {
        documents_.Later(map_, [this, path = tilesets[tileset_].path](TiledDocument& map) {
            path.empty() ? tilesetPanel_->Open(map.Path(), tileset_) : tilesetPanel_->Open(path);
        });
    }
    if (SubMenu("Add to This Map")) {
        const auto add = [this, map = map_](const std::string& path) {
            documents_.Later(map, [this, path](TiledDocument& open) {
                AddTileset(open, path);
                tileset_ = open.Tilesets().size() - 1;
                palette_.Refit();
            });
        };
        for (const std::string& path : editor_.project.Files().List(".tsx")) {
            if (std::ranges::count(tilesets, path, &MapTileset::path) == 0 && ListRow(path)) add(path);
        }
        if (MenuEntry("New Tileset…")) AskForTileset(editor_, *this, "", add);
        ImGui::EndMenu();
    }
    if (MenuEntry("New Map…")) AskForMap(editor_, *this, tilesets.empty() ? "" : tilesets[tileset_].path);
    ImGui::EndPopup();
}

void TilesPanel::DrawPalette(const TiledMap& map, const MapTileset& tileset) {
    const TilePalette palette(map, tileset);
    palette.Begin(palette_, "Palette", editor_.preview.GetRenderer(), Em(0.2F));
    const Cell place = palette.PlaceAt(palette_.Pointer());
    const bool points = palette_.Hovered() && palette.Whole().Contains(palette_.Pointer());
    if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) pickedFrom_.reset();
    if (points && palette_.Pressed()) pickedFrom_ = place;
    if (pickedFrom_) {
        const CellRange range = CellsBetween(*pickedFrom_, place);
        brush_.stamp = {range.max.x - range.min.x + 1, range.max.y - range.min.y + 1, {}};
        for (int y = range.min.y; y <= range.max.y; y++) {
            for (int x = range.min.x; x <= range.max.x; x++) brush_.stamp.gids.push_back(palette.NumberAt({x, y}));
        }
        TakeUpBrush();
    }
    std::set<uint32_t> chosen;
    for (const uint32_t gid : brush_.stamp.gids) chosen.insert(gid & kTileNumberMask);
    if (points) palette_.Outline(palette.BoundsOf({place, place}), theme::kText);
    palette.EachVisible(palette_, [&](uint32_t number, const Bounds& box) {
        if (!chosen.contains(number)) return;
        palette_.Fill(box, Faded(theme::kAccent, 50));
        palette_.Outline(box, theme::kAccent, 2);
    });
    Canvas::End();
}

void TilesPanel::DrawTerrains(const TiledMap& map) {
    if (map.terrains.empty()) return EmptyHint("No tileset of this map has a terrain. Mark one under Tileset ▾ above.");
    for (size_t set = 0; set < map.terrains.size(); set++) {
        const std::vector<Terrain>& terrains = map.terrains[set].terrains;
        for (int i = 0; i < std::ssize(terrains); i++) {
            const Terrain& terrain = terrains[static_cast<size_t>(i)];
            ImGui::PushID(static_cast<int>(set * kMaxTerrains) + i);
            if (TerrainRow(terrain.name, terrain.color, brush_.terrainSet == set && brush_.terrain == i + 1,
                           map.terrains[set].name)) {
                brush_.terrainSet = set;
                brush_.terrain = i + 1;
                TakeUpBrush();
            }
            ImGui::PopID();
        }
    }
}

} // namespace pinion::editor
