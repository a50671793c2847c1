#include "editor/tiles/tileset_panel.h"

#include "content/tiled/tiled_values.h"
#include "editor/canvas/form_rows.h"
#include "editor/shell/landmarks.h"
#include "editor/shell/layout.h"
#include "editor/tiles/tile_dialogs.h"
#include "editor/widgets/widgets.h"

namespace pinion::editor {
namespace {

// Where each of a tile's marks lies, from its middle, in the order of TerrainMarks.
constexpr std::array<Vec2, 8> kMarkDirections = {
    {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};

bool KindHasMark(TerrainKind kind, size_t mark) {
    return kind == TerrainKind::Mixed || (kind == TerrainKind::Corner) == (mark % 2 == 1);
}

Bounds PlaceOfMark(const Bounds& tile, TerrainKind kind, size_t mark) {
    const float share = kind == TerrainKind::Corner ? 0.5F : 1.F / 3;
    return Bounds::Around(tile.Center() + kMarkDirections[mark] * tile.Size() * ((1 - share) / 2),
                          tile.Size() * (share / 2));
}

Color ColorOfTerrain(const XmlElement& terrain) {
    try {
        return TiledColor(terrain, "color");
    } catch (const Error&) {
        return {};
    }
}

TerrainMarks MarksIn(const std::map<uint32_t, TerrainMarks>& marks, uint32_t id, TerrainMarks fallback = {}) {
    const auto found = marks.find(id);
    return found != marks.end() ? found->second : fallback;
}

} // namespace

void TilesetPanel::Open(std::string_view path, size_t index) {
    file_ = &tiles_.Documents().Open(path);
    index_ = index;
    terrain_ = 0;
    canvas_.Refit();
    editor_.Show(*this);
    editor_.focused = this;
}

bool TilesetPanel::TakesAsset(const std::string& path) {
    if (TypeOfAsset(editor_.project.Files(), path) != AssetType::Tileset) return false;
    Open(path);
    return true;
}

void TilesetPanel::Update() {
    file_ = tiles_.Documents().Find(file_);
    // Unsaved work always has a tab.
    for (const std::unique_ptr<TiledDocument>& other : tiles_.Documents().All()) {
        if (file_ != nullptr || other->IsMap() || !other->Modified()) continue;
        file_ = other.get();
        index_ = 0;
    }
}

bool TilesetPanel::DrawTabs(bool inFront) {
    const std::string& path = file_->Path();
    const std::string text = fmt::format("{}{}", file_->Modified() ? "• " : "", path.substr(path.rfind('/') + 1));
    const TabClick click = PanelTab("Tileset", text, inFront, true);
    if (click == TabClick::Close && file_->IsMap()) editor_.Later([this] { file_ = nullptr; });
    if (click == TabClick::Close && !file_->IsMap()) {
        AskToClose(editor_, *file_, [this, file = file_] {
            if (tiles_.Documents().Find(file) != nullptr) tiles_.Documents().Close(*file);
            file_ = nullptr;
        });
    }
    return click == TabClick::Choose;
}

void TilesetPanel::Command(std::function<void(const TilesetRef&)> work) {
    tiles_.Documents().Later(file_, [index = index_, command = std::move(work)](TiledDocument& file) {
        command({file, index});
    });
}

void TilesetPanel::DrawTerrainList(const std::vector<WrittenTerrainSet>& sets) {
    for (size_t set = 0; set < sets.size(); set++) {
        for (int i = 1; i <= std::ssize(sets[set].terrains); i++) {
            const XmlElement& terrain = *sets[set].terrains[static_cast<size_t>(i) - 1];
            ImGui::PushID(static_cast<int>(set * kMaxTerrains) + i);
            if (TerrainRow(terrain.Value("name"), ColorOfTerrain(terrain), set_ == set && terrain_ == i,
                           sets[set].element->Value("name"))) {
                set_ = set;
                terrain_ = i;
            }
            ImGui::PopID();
        }
    }
    if (ToolButton("+ Terrain", "Add Terrain", "Tiles that join up by themselves as you paint"))
        ImGui::OpenPopup("kinds");
    if (!ImGui::BeginPopup("kinds")) return;
    if (terrain_ != 0 && MenuEntry("That Meets This One"))
        Command([this](const TilesetRef& tileset) { terrain_ = AddTerrain(tileset, set_); });
    const std::initializer_list<std::tuple<const char*, TerrainKind, const char*>> kinds = {
        {"By Corners", TerrainKind::Corner, "For ground, water and other areas. 16 tiles make a whole set"},
        {"By Sides", TerrainKind::Edge, "For roads, fences and ledges. 16 tiles make a whole set"},
        {"By Corners and Sides", TerrainKind::Mixed, "For blocks of any shape. 47 tiles make a whole set"}};
    for (const auto& [label, kind, tip] : kinds) {
        if (MenuEntry(label)) {
            Command([this, chosen = kind](const TilesetRef& tileset) {
                set_ = AddTerrainSet(tileset, chosen);
                terrain_ = 1;
            });
        }
        Tooltip(tip);
    }
    ImGui::EndPopup();
}

void TilesetPanel::DrawMarks(const std::vector<WrittenTerrainSet>& sets) {
    PlainText("Collision", theme::kDim);
    for (const TileCollision collision : {TileCollision::Solid, TileCollision::OneWay}) {
        const bool solid = collision == TileCollision::Solid;
        const ImVec4 color = ImGui::ColorConvertU32ToFloat4(solid ? theme::kAccent : theme::kWarning);
        if (TerrainRow(solid ? "Solid" : "One-way", {color.x, color.y, color.z, 1},
                       terrain_ == 0 && collision_ == collision)) {
            collision_ = collision;
            terrain_ = 0;
        }
    }
    RowsHeading("Terrain");
    DrawTerrainList(sets);
    if (terrain_ != 0) {
        ImGui::SameLine();
        if (ToolButton("Remove", "Remove Terrain", "Remove this terrain, with its marks"))
            Command([this](const TilesetRef& tileset) { RemoveTerrain(tileset, set_, std::exchange(terrain_, 0)); });
        const std::string_view name = sets[set_].terrains[static_cast<size_t>(terrain_) - 1]->Value("name");
        if (const auto typed = EditedRow(editor_, {"Name", "", Kind::Name}, name, "Terrain Name")) {
            Command([set = set_, terrain = terrain_, given = *typed](const TilesetRef& tileset) {
                RenameTerrain(tileset, set, terrain, given);
            });
        }
    }
    ImGui::Spacing();
    WrappedText(terrain_ == 0 ? "Drag over tiles to mark them. Start on a marked one to clear."
                              : "Drag over the parts of tiles that show this terrain. Start on a marked part to clear.",
                theme::kDim);
    ImGui::Spacing();
    if (!file_->IsMap() && PushButton("New Map…")) AskForMap(editor_, tiles_, file_->Path());
}

void TilesetPanel::PaintCollision(const TiledTile& tile, TileCollision collision, const Bounds& place) const {
    if (collision == TileCollision::None) return;
    const uint32_t color = collision == TileCollision::Solid ? theme::kAccent : theme::kWarning;
    ImDrawList& list = *ImGui::GetWindowDrawList();
    for (const TileShape& shape : tile.shapes) {
        for (const Vec2 corner : shape.corners)
            list.PathLineTo(ToGui(canvas_.ToWindow(place.min + corner * place.Size())));
        list.PathStroke(color, ImDrawFlags_Closed, 2);
    }
    if (!tile.shapes.empty()) return;
    Bounds marked = place.Grown(-2 / canvas_.Zoom());
    if (collision == TileCollision::OneWay) marked.max.y = Lerp(place.min.y, place.max.y, 0.25F);
    canvas_.Fill(marked, Faded(color, 110));
    canvas_.Outline(marked, color);
}

void TilesetPanel::MarkAt(const TilePalette& palette, Vec2 point, const TiledMap& map, uint32_t first,
                          const WrittenTerrainSet* set) {
    const Cell place = palette.PlaceAt(point);
    const uint32_t number = palette.Whole().Contains(point) ? palette.NumberAt(place) : 0;
    if (number == 0) return;
    const uint32_t id = number - first;
    if (set == nullptr) {
        const bool marked = CollisionOf(map.tiles[number]) == collision_;
        if (!clears_) clears_ = marked;
        if (marked == clears_) draggedTiles_.insert(id);
        return;
    }
    for (size_t mark = 0; mark < kMarkDirections.size(); mark++) {
        if (!KindHasMark(set->kind, mark) ||
            !PlaceOfMark(palette.BoundsOf({place, place}), set->kind, mark).Contains(point))
            continue;
        uint8_t& own = draggedMarks_.try_emplace(id, MarksIn(set->marks, id)).first->second[mark];
        if (!clears_) clears_ = own == terrain_;
        if (!*clears_ || own == terrain_) own = static_cast<uint8_t>(*clears_ ? 0 : terrain_);
        return;
    }
}

void TilesetPanel::Release() {
    const TileCollision collision = clears_ == true ? TileCollision::None : collision_;
    Command([tiles = draggedTiles_, marks = draggedMarks_, collision, set = set_](const TilesetRef& tileset) {
        marks.empty() ? MarkCollision(tileset, tiles, collision) : MarkTerrain(tileset, set, marks);
    });
    dragged_.reset();
}

void TilesetPanel::DrawTiles(const TiledMap& map, const MapTileset& tileset, const WrittenTerrainSet* set) {
    const TilePalette palette(map, tileset);
    palette.Begin(canvas_, "Tileset tiles", editor_.preview.GetRenderer(), Em(0.55F));
    if (canvas_.Pressed()) dragged_ = canvas_.Pointer();
    if (!dragged_) {
        clears_.reset();
        draggedTiles_.clear();
        draggedMarks_.clear();
    } else if (ImGui::IsMousePosValid()) {
        const Vec2 from = *std::exchange(dragged_, canvas_.Pointer());
        const int steps = 1 + static_cast<int>(Length(canvas_.Pointer() - from) * canvas_.Zoom() / 2);
        for (int step = 0; step <= steps; step++) {
            const float along = static_cast<float>(step) / static_cast<float>(steps);
            MarkAt(palette, Lerp(from, canvas_.Pointer(), along), map, tileset.first, set);
        }
    }
    palette.EachVisible(canvas_, [&](uint32_t number, const Bounds& place) {
        const uint32_t id = number - tileset.first;
        const TiledTile& tile = map.tiles[number];
        const bool pointed = canvas_.Hovered() && place.Contains(canvas_.Pointer());
        if (set == nullptr) {
            const TileCollision dragged = clears_ == true ? TileCollision::None : collision_;
            PaintCollision(tile, draggedTiles_.contains(id) ? dragged : CollisionOf(tile), place);
            if (pointed) canvas_.Outline(place, theme::kText);
            return;
        }
        for (const XmlElement* terrain : set->terrains) {
            if (terrain->Value("tile") == std::to_string(id))
                canvas_.Fill(Bounds::Around(place.Center(), place.Size() / 8), PackedColor(ColorOfTerrain(*terrain)));
        }
        const TerrainMarks marks = MarksIn(draggedMarks_, id, MarksIn(set->marks, id));
        for (size_t mark = 0; mark < marks.size(); mark++) {
            if (!KindHasMark(set->kind, mark)) continue;
            const Bounds part = PlaceOfMark(place, set->kind, mark);
            if (marks[mark] != 0 && marks[mark] <= set->terrains.size())
                canvas_.Fill(part, PackedColor(ColorOfTerrain(*set->terrains[marks[mark] - 1U]), 0.6F));
            if (pointed && part.Contains(canvas_.Pointer())) canvas_.Outline(part, theme::kText);
        }
    });
    Canvas::End();
    if (!dragged_ || ImGui::IsMouseDown(ImGuiMouseButton_Left)) return;
    // A click that met no side or corner was in a tile's middle.
    const uint32_t clicked = palette.Whole().Contains(*dragged_) ? palette.NumberAt(palette.PlaceAt(*dragged_)) : 0;
    if (set != nullptr && draggedMarks_.empty() && clicked != 0) {
        Command(
            [this, id = clicked - tileset.first](const TilesetRef& open) { ToggleLoneTile(open, set_, terrain_, id); });
    }
    Release();
}

void TilesetPanel::Draw() {
    const TilesetRef tileset{*file_, index_};
    MapTileset found;
    std::vector<WrittenTerrainSet> sets;
    try {
        found = tileset.Find();
        sets = ListTerrainSets(tileset);
    } catch (const Error& error) {
        return EmptyHint(error.what());
    }
    if (set_ >= sets.size() || terrain_ > std::ssize(sets[set_].terrains)) terrain_ = 0;
    ImGui::BeginChild("marks", {std::min(Em(12), ImGui::GetContentRegionAvail().x * 0.4F), 0});
    DrawMarks(sets);
    ImGui::EndChild();
    ImGui::SameLine();
    ImGui::BeginChild("tiles", {}, false, ImGuiWindowFlags_NoScrollWithMouse);
    DrawTiles(*file_->Read(), found, terrain_ != 0 ? &sets[set_] : nullptr);
    ImGui::EndChild();
}

} // namespace pinion::editor
