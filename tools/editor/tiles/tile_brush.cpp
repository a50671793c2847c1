#include "editor/tiles/tile_brush.h"

#include "editor/model/tiles/map_commands.h"
#include "editor/shell/gui.h"
#include "editor/shell/landmarks.h"
#include "editor/widgets/widgets.h"
#include "view/tiles/tile_map.h"

namespace pinion::editor {
namespace {

// A larger rectangle shows only its outline until it is let go.
constexpr int64_t kMostPreviewedCells = 20'000;

} // namespace

/// A layer as a view shows it.
struct TileBrush::Surface {
    Cell CellAt(Vec2 pixel) const {
        const Cell cell = grid.CellAt(toWindow.Inverse().Point(pixel));
        return {std::clamp(cell.x, -kMaxCell, kMaxCell), std::clamp(cell.y, -kMaxCell, kMaxCell)};
    }
    CellRange Seen() const {
        return CellsBetween(CellAt(box.min), CellAt(box.max))
            .Joined(CellsBetween(CellAt({box.min.x, box.max.y}), CellAt({box.max.x, box.min.y})));
    }
    void Outline(const CellRange& range, uint32_t color, float width) const {
        const CellOutline outline = grid.Outline();
        const Bounds around = grid.BoundsOf(range);
        std::vector<Vec2> corners = {
            around.min, {around.max.x, around.min.y}, around.max, {around.min.x, around.max.y}};
        if (CountCells(range) == 1) {
            corners.clear();
            for (const Vec2 corner : outline.Corners()) corners.push_back(grid.Corner(range.min) + corner);
        } else if (!grid.IsStaggered()) {
            // Each corner of the range is that corner of its cell which lies furthest out.
            corners.clear();
            const Vec2 across = grid.Corner({1, 0}) - grid.Corner({});
            const Vec2 down = grid.Corner({0, 1}) - grid.Corner({});
            corners = {grid.Middle(range.min) - (across + down) / 2,
                       grid.Middle({range.max.x, range.min.y}) + (across - down) / 2,
                       grid.Middle(range.max) + (across + down) / 2,
                       grid.Middle({range.min.x, range.max.y}) - (across - down) / 2};
        }
        ImDrawList& list = *ImGui::GetWindowDrawList();
        for (const Vec2 corner : corners) list.PathLineTo(ToGui(toWindow.Point(corner)));
        list.PathStroke(color, ImDrawFlags_Closed, width);
    }

    const TiledMap& map;
    const MapGrid& grid;
    /// From the layer's pixels.
    Transform toWindow;
    Bounds box;
    bool inGame;
};

const TileMap* TileBrush::FindTileMap(const WorldView& view, const Target& target) const {
    const SceneNode* node = editor_.Scene() != nullptr ? editor_.Scene()->Tree().Find(target.node) : nullptr;
    const TileMap* found = nullptr;
    for (const TileMap& tiles : view.world.All<TileMap>()) {
        if (tiles.Source != target.map.Path() || !view.world.Alive(tiles.node)) continue;
        if (found == nullptr || (node != nullptr && view.world.Info(tiles.node).key == node->data->key)) found = &tiles;
    }
    return found;
}

Ink TileBrush::InkFor(const TiledMap& map, TileTool used) const {
    Ink ink{.stamp = stamp, .erases = used == TileTool::Eraser, .grid = map};
    if (!paintsTerrain) return ink;
    ink.stamp = {};
    if (terrainSet < map.terrains.size() && terrain <= std::ssize(map.terrains[terrainSet].terrains))
        ink.set = &map.terrains[terrainSet];
    ink.terrain = terrain;
    return ink;
}

void TileBrush::Press(const Surface& surface, const Target& target, Cell cell) {
    const TileTool used = ImGui::GetIO().KeyCtrl ? TileTool::Picker : tool;
    const Ink ink = InkFor(surface.map, used);
    if (used != TileTool::Picker && !surface.map.layers[target.map.LayerAt(target.layer).read].visible)
        return editor_.Say("This layer is hidden. Show it to paint on it.");
    if (used != TileTool::Picker && !ink.erases && ink.set == nullptr && ink.stamp.Empty())
        return editor_.Say(paintsTerrain ? "Choose a terrain to paint with" : "Choose a tile to paint with");
    const TileStroke blank(target.map.CellsOf(target.layer));
    drag_ = std::make_shared<Drag>(Drag{used, blank, blank, cell, cell, target.map.Xml()});
    if (used == TileTool::Fill) drag_->stroke.Fill(ink, cell, surface.Seen());
    if (used != TileTool::Fill && used != TileTool::Picker) drag_->stroke.Line(ink, cell, cell);
    if (used == TileTool::Rectangle) (drag_->stroke = blank).Rectangle(ink, {cell, cell});
    if (surface.inGame) Write(target);
}

void TileBrush::Continue(const Surface& surface, const Target& target, Cell cell) {
    Drag& drag = *drag_;
    const Ink ink = InkFor(surface.map, drag.tool);
    const bool ends = !ImGui::IsMouseDown(ImGuiMouseButton_Left);
    const bool moved = cell.x != drag.last.x || cell.y != drag.last.y;
    const bool freehand = drag.tool == TileTool::Brush || drag.tool == TileTool::Eraser;
    const bool shifted = ImGui::GetIO().KeyShift;
    const CellRange range = CellsBetween(drag.start, cell);
    if (drag.tool == TileTool::Rectangle || (drag.tool == TileTool::Eraser && shifted)) {
        if (moved || ends) drag.stroke = drag.blank;
        if (ends || (moved && CountCells(range) <= kMostPreviewedCells)) drag.stroke.Rectangle(ink, range);
    } else if (freehand && moved && shifted) {
        (drag.stroke = drag.blank).Line(ink, drag.start, cell);
    } else if (freehand && moved) {
        drag.stroke.Line(ink, drag.last, cell);
    }
    drag.last = cell;
    if (ChordPressed("Escape")) {
        drag.stroke = drag.blank;
        Write(target);
        return drag_.reset();
    }
    if (ends && drag.tool == TileTool::Picker) Pick(surface.map, range);
    if (ends || (moved && surface.inGame)) Write(target);
    if (!surface.inGame) Preview(target, drag.stroke.Changes());
    if (ends) drag_.reset();
}

void TileBrush::Pick(const TiledMap& map, const CellRange& range) {
    const Stamp picked = drag_->blank.Pick(range);
    if (picked.Empty()) return editor_.Say("There is no tile there in this layer");
    tool = painting_;
    for (size_t set = 0; set < map.terrains.size() && paintsTerrain && picked.gids.size() == 1; set++) {
        if (TerrainOf(map.terrains[set], picked.gids[0]) == 0) continue;
        terrainSet = set;
        terrain = TerrainOf(map.terrains[set], picked.gids[0]);
        return;
    }
    stamp = picked;
    paintsTerrain = false;
}

void TileBrush::Write(const Target& target) {
    documents_.Later(&target.map, [drag = drag_, layer = target.layer](TiledDocument& map) {
        if (map.Xml().Text() != drag->text.Text()) return;
        if (drag->written) map.Undo();
        drag->text = map.Xml();
        drag->written = false;
        if (drag->stroke.Changes().empty()) return;
        PaintCells(map, layer, drag->stroke.Changes(),
                   drag->tool == TileTool::Eraser ? "Erase"
                   : drag->tool == TileTool::Fill ? "Fill"
                                                  : "Paint");
        drag->text = map.Xml();
        drag->written = true;
    });
}

void TileBrush::ClearPreview() {
    World& world = editor_.preview.GetWorld();
    TileMap* tiles = previewedBuild_ == editor_.preview.Builds() ? world.Get<TileMap>(previewedNode_) : nullptr;
    if (tiles != nullptr && !previewed_.empty()) {
        tiles->ForgetPlayedEdits(world);
        editor_.preview.Touch();
    }
    previewed_.clear();
}

void TileBrush::Preview(const Target& target, const CellChanges& changes) {
    if (changes == previewed_ && previewedBuild_ == editor_.preview.Builds()) return;
    ClearPreview();
    previewedBuild_ = editor_.preview.Builds();
    previewedNode_ = editor_.preview.NodeOf(target.node);
    World& world = editor_.preview.GetWorld();
    TileMap* tiles = world.Get<TileMap>(previewedNode_);
    const TiledMap* shown = tiles != nullptr ? tiles->Map(world) : nullptr;
    const size_t layer = target.map.LayerAt(target.layer).read;
    if (shown == nullptr || layer >= shown->layers.size()) return;
    previewed_ = changes;
    for (const auto& [place, gid] : changes)
        tiles->RestoreEdit(shown->layers[layer], {place.second, place.first}, gid, true);
    editor_.preview.Touch();
}

void TileBrush::PaintCursor(const Surface& surface, Cell cell) const {
    const TileTool used = drag_ ? drag_->tool : ImGui::GetIO().KeyCtrl ? TileTool::Picker : tool;
    const bool boxes = used == TileTool::Rectangle || used == TileTool::Picker ||
                       (used == TileTool::Eraser && ImGui::GetIO().KeyShift);
    CellRange range = CellsBetween(drag_ && boxes ? drag_->start : cell, cell);
    if (used == TileTool::Brush && !paintsTerrain) range.max = {cell.x + stamp.width - 1, cell.y + stamp.height - 1};
    surface.Outline(range, used == TileTool::Eraser ? theme::kError : theme::kText, 1.5F);
    std::string text = fmt::format("{}, {}", cell.x, cell.y);
    if (CountCells(range) > 1)
        text += fmt::format("   {} × {}", range.max.x - range.min.x + 1, range.max.y - range.min.y + 1);
    const Vec2 corner{surface.box.min.x + Em(0.6F), surface.box.max.y - Em(1.6F)};
    const Bounds label = Bounds{corner, corner + TextSize(text)}.Grown(Em(0.25F));
    ImGui::GetWindowDrawList()->AddRectFilled(ToGui(label.min), ToGui(label.max), Faded(theme::kWindow, 220), Em(0.2F));
    PaintText(corner, text, theme::kDim);
}

bool TileBrush::Use(const WorldView& view, const Target& target) {
    const std::shared_ptr<const TiledMap> map = target.map.Read();
    const TileMap* tiles = FindTileMap(view, target);
    if (map == nullptr || tiles == nullptr || target.layer >= target.map.Layers().size()) return false;
    const MapLayer written = target.map.LayerAt(target.layer);
    if (!written.HoldsTiles() || written.read >= map->layers.size()) return false;
    used_ = true;
    if (tool != TileTool::Picker && tool != TileTool::Eraser) painting_ = tool;

    const TiledLayer& layer = map->layers[written.read];
    Transform toWorld = tiles->FromPixels(*map, view.world.WorldTransform(tiles->node));
    const Vec2 looksAt = view.toWindow.Inverse().Point(view.box.Center());
    toWorld.origin += (looksAt - toWorld.Point(map->parallaxOrigin)) * (Vec2{1, 1} - layer.parallax);
    const Surface surface{*map, map->GridOf(layer), view.toWindow * toWorld * Transform{.origin = layer.offset},
                          view.box, &view.world != &editor_.preview.GetWorld()};
    LandmarkAt("Tile square", {surface.toWindow.Point({}), surface.toWindow.Point(surface.grid.cellSize * 10)});

    ImGui::PushClipRect(ToGui(view.box.min), ToGui(view.box.max), true);
    const bool worked = editor_.Try([&] {
        if (!map->infinite && !map->cells.Empty()) surface.Outline(map->cells, Faded(theme::kAccent, 150), 1);
        const Cell cell = ImGui::IsMousePosValid() ? surface.CellAt(FromGui(ImGui::GetMousePos()))
                          : drag_                  ? drag_->last
                                                   : Cell{};
        const bool points = view.hovered && (surface.inGame || !KeyHeld("Space"));
        if (!drag_ && points && ImGui::IsMouseClicked(ImGuiMouseButton_Left)) Press(surface, target, cell);
        if (drag_ || points) PaintCursor(surface, cell);
        if (drag_) return Continue(surface, target, cell);
        if (surface.inGame) return;
        TileStroke ghost(target.map.CellsOf(target.layer));
        if (points && tool == TileTool::Brush && !ImGui::GetIO().KeyCtrl) ghost.Line(InkFor(*map, tool), cell, cell);
        Preview(target, ghost.Changes());
    });
    ImGui::PopClipRect();
    if (!worked && !std::exchange(drag_, nullptr)) tool = TileTool::Select;
    return true;
}

void TileBrush::Update() {
    if (std::exchange(used_, false)) return;
    drag_.reset();
    ClearPreview();
}

} // namespace pinion::editor
