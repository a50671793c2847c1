#include "editor/tiles/tiles_panel.h"

#include "core/text.h"
#include "editor/model/scene/node_commands.h"
#include "editor/model/scene/sprite_commands.h"
#include "editor/shell/gui.h"
#include "editor/tiles/tile_dialogs.h"
#include "editor/tiles/tileset_panel.h"
#include "editor/widgets/widgets.h"

namespace pinion::editor {
namespace {

struct TileToolButton {
    TileTool tool;
    const char* name;
    const char* key;
    const char* tip;
};
constexpr std::array<TileToolButton, 6> kTileTools = {{
    {TileTool::Select, "Select", "Q", "Put the brush down, and select nodes again"},
    {TileTool::Brush, "Brush", "B", "Paint; with Shift, in a straight line"},
    {TileTool::Rectangle, "Rectangle", "U", "Drag out a rectangle"},
    {TileTool::Fill, "Fill", "G", "Fill an area of like cells"},
    {TileTool::Picker, "Picker", "I", "Take tiles from the map; Ctrl does so with any tool"},
    {TileTool::Eraser, "Eraser", "D", "Erase; with Shift, a rectangle"},
}};

std::string MapOfNode(const SceneNode* node) { return node != nullptr ? WrittenField(*node, "TileMap", "Source") : ""; }

} // namespace

void TilesPanel::Add(Editor& editor) {
    auto& tiles = editor.AddPanel<TilesPanel>(editor);
    tiles.tilesetPanel_ = &editor.AddPanel<TilesetPanel>(editor, tiles);
}

TilesPanel::TilesPanel(Editor& editor)
    : EditorPanel("Tiles", Slot::Bottom), editor_(editor), documents_(editor, {AssetType::Map, AssetType::Tileset}) {
    editor.viewTool = [this](const WorldView& view) { return UseView(view); };
}

std::string TilesPanel::Badge() const {
    return std::ranges::any_of(documents_.All(), [](const auto& each) { return each->IsMap() && each->Modified(); })
               ? "•"
               : "";
}

void TilesPanel::Reveal() {
    constexpr float kRoomForPalette = 15;
    editor_.preferences.bottomHeight = std::max(editor_.preferences.bottomHeight, kRoomForPalette);
    editor_.Show(*this);
}

// The selected map; or else the one that it had, or the scene's first.
void TilesPanel::FollowSelection() {
    const SceneDocument* scene = editor_.Scene();
    const decltype(followed_) now{scene, scene != nullptr ? scene->Revision() : 0, editor_.Selected().Revision()};
    const bool sameScene = std::get<0>(followed_) == scene;
    const bool reselected = !sameScene || std::get<2>(followed_) != std::get<2>(now);
    if (now == followed_ && documents_.Find(map_) == map_) return;
    followed_ = now;
    const TiledDocument* before = std::exchange(map_, nullptr);
    refusal_.clear();
    const SceneNode* node = scene != nullptr ? scene->Tree().Find(editor_.Selected().Primary()) : nullptr;
    const bool selected = !MapOfNode(node).empty();
    if (reselected && (!selected || node->key != node_)) brush_.tool = TileTool::Select;
    if (reselected && selected) Reveal();
    if (scene == nullptr) return;
    if (!selected) node = sameScene ? scene->Tree().Find(node_) : nullptr;
    for (size_t i = 0; i < scene->Tree().nodes.size() && MapOfNode(node).empty() && visible; i++)
        node = &scene->Tree().nodes[i];
    const std::string path = MapOfNode(node);
    if (path.empty()) {
        // It looks further once it is shown.
        if (!visible) std::get<1>(followed_) = 0;
        return;
    }
    node_ = node->key;
    try {
        if (!ToLower(path).ends_with(".tmx")) Fail("only a .tmx map can be painted here");
        map_ = &documents_.Open(path);
    } catch (const Error& error) {
        refusal_ = fmt::format("{}: {}", path, error.what());
    }
    if (map_ == before || map_ == nullptr) return;
    const std::vector<MapLayer> layers = map_->Layers();
    layer_ = static_cast<size_t>(std::ranges::find_if(layers, &MapLayer::HoldsTiles) - layers.begin());
    tileset_ = 0;
    brush_.stamp = {};
    brush_.paintsTerrain = false;
    palette_.Refit();
}

void TilesPanel::Update() {
    documents_.CloseLostFiles();
    FollowSelection();
    brush_.Update();
}

bool TilesPanel::UseView(const WorldView& view) {
    if (!visible || map_ == nullptr || brush_.tool == TileTool::Select) return false;
    if (!brush_.Use(view, {*map_, layer_, node_})) return false;
    // So that Undo, Save and the tools' keys are the map's.
    if (view.hovered && ImGui::IsAnyMouseDown()) editor_.focused = this;
    return true;
}

void TilesPanel::Paint(const std::string& map) {
    SceneDocument* scene = editor_.Scene();
    if (scene == nullptr) Fail("open a scene to put {} in", map);
    const SceneTree& tree = scene->Tree();
    const auto shows = std::ranges::find_if(tree.nodes, [&](const SceneNode& node) { return MapOfNode(&node) == map; });
    const NodeKey first = tree.top.empty() || scene->IsPrefab() ? NodeKey::None : tree.At(tree.top[0]).key;
    editor_.Selected().Set({shows != tree.nodes.end() ? shows->key : DropAsset(*scene, {NodeKey::None, first}, map)});
    editor_.Show(editor_.playing ? "Game" : "Scene");
    Reveal();
}

bool TilesPanel::TakesAsset(const std::string& path) {
    const SceneDocument* scene = editor_.Scene();
    if (scene == nullptr || !ToLower(path).ends_with(".tmx")) return false;
    if (std::ranges::any_of(scene->Tree().nodes, [&](const SceneNode& node) { return MapOfNode(&node) == path; })) {
        Paint(path);
    } else {
        editor_.dialogs.Ask({"Paint this map",
                             fmt::format("A map is painted in a scene. Add {} to {}?", path, scene->Path()),
                             {},
                             {{"Add", [this, path] { Paint(path); }}, {"Cancel"}}});
    }
    return true;
}

void TilesPanel::DrawAssetMenu(const std::string& path) {
    const AssetType type = TypeOfAsset(editor_.project.Files(), path);
    if (type == AssetType::Texture && MenuEntry("Make Tileset…")) AskForTileset(editor_, *this, path);
    if (type == AssetType::Tileset && MenuEntry("Make Map…")) AskForMap(editor_, *this, path);
}

void TilesPanel::DrawNewFileItems() {
    if (MenuEntry("Tileset…")) AskForTileset(editor_, *this);
    if (MenuEntry("Map…")) AskForMap(editor_, *this);
}

void TilesPanel::DrawEmpty() {
    WrappedText(refusal_.empty() ? "This scene has no map. Make a tileset from a picture, and then a map to paint."
                                 : refusal_,
                theme::kDim);
    ImGui::Spacing();
    if (PushButton("New Tileset…")) AskForTileset(editor_, *this);
    ImGui::SameLine();
    if (PushButton("New Map…")) AskForMap(editor_, *this);
}

void TilesPanel::DrawTools() {
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {Em(0.15F), ImGui::GetStyle().ItemSpacing.y});
    for (const TileToolButton& button : kTileTools) {
        if (button.tool != TileTool::Select) PlaceBeside(ButtonWidth(button.name));
        if (ToolButton(button.name, fmt::format("Tile {}", button.name), fmt::format("{} ({})", button.tip, button.key),
                       brush_.tool == button.tool))
            brush_.tool = button.tool;
    }
    const bool turns = !brush_.paintsTerrain && !brush_.stamp.Empty();
    PlaceBeside(3 * ButtonWidth("↔"), Em(0.8F));
    if (ToolButton("↔", "Flip X", "Flip the brush left to right (X)", false, turns))
        brush_.stamp = brush_.stamp.Flipped(kFlipX);
    ImGui::SameLine();
    if (ToolButton("↕", "Flip Y", "Flip the brush top to bottom (Y)", false, turns))
        brush_.stamp = brush_.stamp.Flipped(kFlipY);
    ImGui::SameLine();
    if (ToolButton("↻", "Turn", "Turn the brush clockwise (Z)", false, turns)) brush_.stamp = brush_.stamp.Turned();
    ImGui::PopStyleVar();
}

void TilesPanel::RunKeys() {
    if (editor_.focused != this || editor_.gameHasKeyboard || ImGui::IsAnyMouseDown()) return;
    for (const TileToolButton& button : kTileTools) {
        if (Shortcut(button.key)) brush_.tool = button.tool;
    }
    if (Shortcut("Escape")) brush_.tool = TileTool::Select;
    if (Shortcut("X")) brush_.stamp = brush_.stamp.Flipped(kFlipX);
    if (Shortcut("Y")) brush_.stamp = brush_.stamp.Flipped(kFlipY);
    if (Shortcut("Z")) brush_.stamp = brush_.stamp.Turned();
}

void TilesPanel::Draw() {
    if (map_ == nullptr) return DrawEmpty();
    const std::shared_ptr<const TiledMap> map = map_->Read();
    if (map == nullptr) return EmptyHint(fmt::format("{} has errors. Problems lists them.", map_->Path()));
    const std::vector<MapTileset> tilesets = map_->Tilesets();
    if (tileset_ >= tilesets.size()) tileset_ = 0;
    RunKeys();
    DrawTools();
    DrawTilesetChoice(tilesets);

    ImGui::BeginChild("layers", {std::min(Em(11), ImGui::GetContentRegionAvail().x * 0.35F), 0});
    DrawLayers();
    ImGui::EndChild();
    ImGui::SameLine();
    ImGui::BeginChild("palette", {}, false, brush_.paintsTerrain ? 0 : ImGuiWindowFlags_NoScrollWithMouse);
    if (tilesets.empty()) {
        EmptyHint("This map has no tileset. Add one from the list above.");
    } else if (brush_.paintsTerrain) {
        DrawTerrains(*map);
    } else {
        DrawPalette(*map, tilesets[tileset_]);
    }
    ImGui::EndChild();
}

} // namespace pinion::editor
