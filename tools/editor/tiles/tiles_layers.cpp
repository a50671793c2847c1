#include "core/parse.h"
#include "editor/canvas/form_rows.h"
#include "editor/model/tiles/map_commands.h"
#include "editor/shell/landmarks.h"
#include "editor/tiles/tiles_panel.h"
#include "editor/widgets/widgets.h"

// The Tiles panel's list of layers.
namespace pinion::editor {

void TilesPanel::DrawLayerSettings() {
    ImGui::SetNextWindowSize({Em(20), 0});
    if (!ImGui::BeginPopup("settings")) return;
    const LayerSettings before = SettingsOfLayer(*map_, layer_);
    const auto row = [&](const FieldSpec& spec, const std::string& text,
                         void (*set)(LayerSettings&, const std::string&)) {
        const std::optional<std::string> value = EditedRow(editor_, spec, text, fmt::format("Layer {}", spec.name));
        if (!value) return;
        documents_.Later(map_, [layer = layer_, given = *value, set](TiledDocument& map) {
            LayerSettings settings = SettingsOfLayer(map, layer);
            set(settings, given);
            SetLayerSettings(map, layer, settings);
        });
    };
    row({"Name", "Scripts find the layer by it.", Kind::Name}, before.name,
        [](LayerSettings& layer, const std::string& text) { layer.name = text; });
    row({"Collides", "Turn it off for scenery, and none of its tiles is solid.", Kind::Bool},
        before.collides ? "true" : "false",
        [](LayerSettings& layer, const std::string& text) { layer.collides = ParseBool(text); });
    row({"Order", "Added to the map's draw order. 1 puts it over the characters.", Kind::Int, {}, -1e6, 1e6},
        std::to_string(before.order),
        [](LayerSettings& layer, const std::string& text) { layer.order = static_cast<int>(ParseInteger(text)); });
    row({"Opacity", "", Kind::Float, {}, 0, 1}, FormatFloat(before.opacity),
        [](LayerSettings& layer, const std::string& text) { layer.opacity = ParseFloat(text); });
    row({"Parallax", "How fast it passes the camera. Below 1 it seems far away.", Kind::Vec2, {}, -100, 100},
        FormatVec2(before.parallax),
        [](LayerSettings& layer, const std::string& text) { layer.parallax = ParseVec2(text); });
    if (const std::shared_ptr<const TiledMap> read = map_->Read(); !read->infinite) {
        ImGui::Separator();
        const std::optional<std::string> size =
            EditedRow(editor_, {"MapSize", "In cells, for all layers.", Kind::Vec2, {}, 1, kMaxCell},
                      fmt::format("{} {}", read->cells.max.x + 1, read->cells.max.y + 1));
        if (size) {
            documents_.Later(map_, [cells = ParseVec2(*size)](TiledDocument& map) {
                ResizeMap(map, {static_cast<int>(cells.x), static_cast<int>(cells.y)});
            });
        }
    }
    ImGui::EndPopup();
}

void TilesPanel::DrawLayerRow(size_t index, const MapLayer& layer) {
    const bool shown = layer.element->Value("visible", "1") != "0";
    const std::string_view name = layer.element->Value("name");
    const Vec2 corner = FromGui(ImGui::GetCursorScreenPos());
    const float width = ImGui::GetContentRegionAvail().x;
    const float indent = Em(1.3F + 0.8F * static_cast<float>(layer.depth));
    ImGui::PushID(static_cast<int>(index));
    const bool pressed = ImGui::Selectable("", index == layer_);
    ImGui::PopID();
    Landmark(fmt::format("Layer row {}", name), shown ? "" : "hidden");
    const bool onSwitch = ImGui::GetMousePos().x < corner.x + Em(1.1F);
    Tooltip(onSwitch             ? "Show or hide it, in the game too"
            : layer.HoldsTiles() ? ""
                                 : "Only tile layers are painted here");
    PaintText(corner, shown ? "●" : "○", theme::kDim);
    PaintText(corner + Vec2{indent, 0}, name, layer.HoldsTiles() ? theme::kText : theme::kDim, width - indent);
    if (pressed && !onSwitch) layer_ = index;
    if (!pressed || !onSwitch) return;
    documents_.Later(map_, [index](TiledDocument& map) {
        LayerSettings settings = SettingsOfLayer(map, index);
        settings.visible = !settings.visible;
        SetLayerSettings(map, index, settings);
    });
}

void TilesPanel::DrawLayers() {
    const std::vector<MapLayer> layers = map_->Layers();
    layer_ = std::min(layer_, std::max<size_t>(layers.size(), 1) - 1);
    ImGui::BeginChild("rows", {0, -ImGui::GetFrameHeightWithSpacing()});
    for (size_t i = layers.size(); i-- > 0;) DrawLayerRow(i, layers[i]);
    ImGui::EndChild();

    const bool any = !layers.empty();
    if (ToolButton("+", "Add Layer", "A new layer, in front"))
        documents_.Later(map_, [this](TiledDocument& map) { layer_ = AddLayer(map); });
    ImGui::SameLine(0, 0);
    if (ToolButton("−", "Remove Layer", "Remove this layer", false, any))
        documents_.Later(map_, [this](TiledDocument& map) { RemoveLayer(map, layer_); });
    for (const bool forward : {true, false}) {
        ImGui::SameLine(0, 0);
        if (ToolButton(forward ? "↑" : "↓", forward ? "Raise Layer" : "Lower Layer",
                       forward ? "Bring it forward" : "Send it back", false, layers.size() > 1))
            documents_.Later(map_, [this, forward](TiledDocument& map) { layer_ = MoveLayer(map, layer_, forward); });
    }
    ImGui::SameLine(0, 0);
    if (ToolButton("…", "Layer Settings", "Its name, collision, order, opacity and parallax", false, any))
        ImGui::OpenPopup("settings");
    if (any) DrawLayerSettings();
}

} // namespace pinion::editor
