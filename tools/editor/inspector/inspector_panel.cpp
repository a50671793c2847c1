#include "editor/inspector/inspector_panel.h"

#include "core/text.h"
#include "editor/hierarchy/hierarchy_panel.h"
#include "editor/inspector/inspector_edits.h"
#include "editor/inspector/signal_rows.h"
#include "editor/manual/manual_panel.h"
#include "editor/model/scene/node_commands.h"
#include "editor/node_actions.h"
#include "editor/shell/landmarks.h"
#include "editor/widgets/value_boxes.h"
#include "editor/widgets/widgets.h"

namespace pinion::editor {
namespace {

std::string FirstItemFor(const FieldSpec& spec) {
    switch (spec.kind) {
    case Kind::Bool: return "false";
    case Kind::Int:
    case Kind::Bits:
    case Kind::Float: return "0";
    case Kind::Vec2: return "0 0";
    case Kind::Color: return "#ffffff";
    default: return spec.choices.empty() ? "" : spec.choices.front();
    }
}

} // namespace

void InspectorPanel::Refresh(NodeKey key) {
    const bool isSameNode = std::exchange(shown_, key) == key;
    if (!TakeRevision(builds_, editor_.preview.Builds()) && isSameNode) return;
    const std::vector<InspectorSection> before = std::exchange(sections_, {});
    editor_.Try([&] { sections_ = ListSections(editor_, key); });
    if (isSameNode && sections_.size() > before.size()) framesToScroll_ = 2;
    // Among nodes that are alike it stays where it is, so that they can be compared.
    if (!isSameNode && !std::ranges::equal(sections_, before, {}, &InspectorSection::title, &InspectorSection::title))
        ImGui::SetScrollY(0);
}

void InspectorPanel::DrawOrigin(const SceneNode& node) {
    const SceneTree& tree = editor_.Scene()->Tree();
    if (const size_t count = editor_.Selected().Keys().size(); count > 1)
        WrappedText(fmt::format("{} nodes. An edit goes to all that have the field.", count), theme::kWarning);
    if (node.mapObject) return WrappedText("An object of a Tiled map: edit it in Tiled.", theme::kDim);
    const SceneNode* instance = &node;
    while (instance->prefab.Empty() && instance->inherited && instance->parent >= 0) instance = tree.Parent(*instance);
    if (instance->prefab.Empty()) return;
    const Vec2 corner = FromGui(ImGui::GetCursorScreenPos());
    const float width = ImGui::GetContentRegionAvail().x - Em(4);
    if (!node.inherited) {
        if (ImGui::InvisibleButton("prefab", {std::max(width - Em(0.3F), 1.F), ImGui::GetFrameHeight()}))
            AskToChangePrefab(editor_);
        Landmark("Prefab of the node", node.prefab.View());
        Tooltip("Click to choose another prefab, or drop one here");
        if (const std::string path = DroppedAsset(); !path.empty())
            editor_.Later([this, path] { ChangePrefab(*editor_.Scene(), editor_.Selected().Keys(), path); });
    }
    PaintText(corner + Vec2{0, ImGui::GetStyle().FramePadding.y},
              fmt::format("{} {}", instance == &node ? "From" : "Part of", instance->prefab.View()), theme::kPrefab,
              width);
    ImGui::SetCursorScreenPos({corner.x + width, corner.y});
    if (PushButton("Open", -1)) editor_.Later([this, path = instance->prefab] { editor_.OpenOrExplain(path.View()); });
}

bool InspectorPanel::DrawHeading(const InspectorSection& section) {
    const float height = ImGui::GetFrameHeight();
    const bool hasSource = !section.source.file.Empty();
    const Vec2 corner = FromGui(ImGui::GetCursorScreenPos());
    const float room = ImGui::GetContentRegionAvail().x;
    const float width =
        std::max(room - height - (hasSource ? TextSize("Edit").x + 2 * ImGui::GetStyle().FramePadding.x : 0), 1.F);
    ImGui::GetWindowDrawList()->AddRectFilled(ToGui(corner), {corner.x + room, corner.y + height}, theme::kRaised,
                                              Em(0.2F));
    if (ImGui::InvisibleButton("heading", {width, height}) && folded_.erase(section.title) == 0)
        folded_.insert(section.title);
    Landmark(fmt::format("Component {}", section.title));
    Tooltip(section.doc);
    ImGui::OpenPopupOnItemClick("menu");
    const bool open = !folded_.contains(section.title);
    const Vec2 text = corner + Vec2{Em(0.4F), ImGui::GetStyle().FramePadding.y};
    PaintText(text, open ? "▾" : "▸", theme::kDim);
    const uint32_t color = section.type == nullptr ? theme::kError : section.inherited ? theme::kPrefab : theme::kText;
    PaintText(text + Vec2{Em(0.9F), 0}, section.title, color, width - Em(1.4F));
    ImGui::SameLine(0, 0);
    if (hasSource) {
        if (ToolButton("Edit", fmt::format("Edit {}", section.title), "Open it in your text editor"))
            editor_.OpenInTextEditor(section.source);
        ImGui::SameLine(0, 0);
    }
    if (ToolButton("⋮", fmt::format("Menu of {}", section.title), "")) ImGui::OpenPopup("menu");
    if (ImGui::BeginPopup("menu")) {
        if (MenuEntry("Reset All Fields", nullptr, section.type != nullptr)) ResetSection(editor_, section);
        if (MenuEntry("Remove Component", nullptr, !section.inherited)) RemoveSection(editor_, section);
        if (section.inherited) Tooltip("It comes from the prefab, and can only be removed there");
        if (MenuEntry("Show in the Manual", nullptr, section.type != nullptr))
            OpenManual(editor_, section.type->name == "Script" ? "scripting.md"
                                                               : fmt::format("components/{}.md", section.type->name));
        ImGui::EndPopup();
    }
    return open;
}

ValueEdit InspectorPanel::DroppedNode(const FieldSpec& spec) {
    ValueEdit edit;
    if (spec.kind != Kind::Node || spec.readOnly || !ImGui::BeginDragDropTarget()) return edit;
    if (const std::optional<NodeKey> key = AcceptNodePayload()) {
        const SceneTree& tree = editor_.Scene()->Tree();
        editor_.Try([&] { edit = Finished(tree.PathBetween(tree.Find(shown_), tree.At(*key))); });
    }
    ImGui::EndDragDropTarget();
    return edit;
}

void InspectorPanel::DrawItems(const InspectorSection& section, const InspectorRow& row, const std::string& landmark) {
    std::optional<std::vector<std::string>> changed;
    ImGui::PushID(row.spec.name.c_str());
    const float width = FieldLabel(row.spec, row.origin);
    ImGui::BeginDisabled(row.spec.readOnly);
    const bool grows = ImGui::Button("Add Item", {width, 0});
    Landmark(fmt::format("Add to {}", landmark), std::to_string(row.items.size()));
    if (grows) changed.emplace(row.items).push_back(row.items.empty() ? FirstItemFor(row.spec) : row.items.back());
    if (FieldResetButton(row.origin, landmark)) ApplyEdit(editor_, section, row, {.reset = true});
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(row.items.size()), ImGui::GetFrameHeightWithSpacing());
    while (clipper.Step()) {
        for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; i++) {
            ImGui::PushID(i);
            FieldLabel({fmt::format("    {}", i)}, FieldOrigin::Default);
            ValueEdit edit = ValueWidget(row.spec, row.items[static_cast<size_t>(i)], width);
            Landmark(fmt::format("{}[{}]", landmark, i), row.items[static_cast<size_t>(i)]);
            if (ValueEdit dropped = DroppedNode(row.spec); dropped.finished) edit = std::move(dropped);
            if (edit.finished) changed.emplace(row.items)[static_cast<size_t>(i)] = edit.text;
            if (RowEndButton("×", fmt::format("Remove {}[{}]", landmark, i), "Remove this item")) {
                changed = row.items;
                changed->erase(changed->begin() + i);
            }
            ImGui::PopID();
        }
    }
    ImGui::EndDisabled();
    ImGui::PopID();
    if (changed) ApplyItems(editor_, section, row, *changed);
}

void InspectorPanel::DrawRow(const InspectorSection& section, const InspectorRow& row) {
    const std::string landmark =
        fmt::format("{}.{}", section.type != nullptr ? section.type->name : section.title, row.spec.name);
    ImGui::BeginGroup();
    if (row.isList) {
        DrawItems(section, row, landmark);
    } else {
        ApplyEdit(editor_, section, row, FieldRow(row.spec, row.text, row.origin, landmark));
    }
    ImGui::EndGroup();
    if (!row.isList) ApplyEdit(editor_, section, row, DroppedNode(row.spec));
    if (!row.problem.empty()) WrappedText(row.problem, theme::kError);
}

void InspectorPanel::DrawSection(const InspectorSection& section, bool isNode) {
    const bool searching = !Trim(search_).empty();
    const auto matches = [&](std::string_view name) {
        return !searching || MatchesSearch(fmt::format("{} {}", section.title, name), search_);
    };
    const auto rowMatches = [&](const InspectorRow& row) { return matches(row.spec.name); };
    const auto signalMatches = [&](const NodeSignal& signal) { return matches(signal.signature.name); };
    if (!matches("") && std::ranges::none_of(section.rows, rowMatches) &&
        std::ranges::none_of(section.signals, signalMatches))
        return;
    if (!isNode) ImGui::Spacing();
    if (!isNode && !DrawHeading(section) && !searching) return;
    if (section.type == nullptr)
        WrappedText("The game cannot read this element. It stays in the file until you remove it.", theme::kDim);
    const auto drawSignals = [&] {
        for (const NodeSignal& signal : section.signals) {
            if (signalMatches(signal)) DrawSignalRow(editor_, shown_, signal);
        }
    };
    // A control has dozens of fields, and its signal is what it is for.
    const bool signalsFirst =
        std::ranges::any_of(section.rows, [](const InspectorRow& row) { return row.spec.name == "Anchor"; });
    if (signalsFirst) drawSignals();
    for (size_t k = 0; k < section.rows.size(); k++) {
        if (!rowMatches(section.rows[k])) continue;
        if (section.rows[k].isUniform && !section.rows[k - 1].isUniform) PlainText("Shader uniforms", theme::kDim);
        ImGui::PushID(static_cast<int>(k));
        DrawRow(section, section.rows[k]);
        ImGui::PopID();
    }
    if (!signalsFirst) drawSignals();
}

void InspectorPanel::Draw() {
    const SceneNode* node =
        editor_.Scene() != nullptr ? editor_.Scene()->Tree().Find(editor_.Selected().Primary()) : nullptr;
    if (node == nullptr) return EmptyHint("Select a node to see its fields");
    SearchBox("Search fields", search_);
    // The marks of overrides lie left of the names.
    ImGui::SetCursorPosX(0);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {ImGui::GetStyle().WindowPadding.x, 0});
    ImGui::BeginChild("fields", {ImGui::GetWindowWidth(), -ImGui::GetFrameHeightWithSpacing() - Em(0.2F)}, false,
                      ImGuiWindowFlags_AlwaysUseWindowPadding);
    ImGui::PopStyleVar();
    Refresh(node->key);
    ImGui::PushID(static_cast<int>(node->key));
    if (!editor_.project.ScriptsCompile()) {
        WrappedText("The scripts do not compile.", theme::kDim);
        Landmark("Scripts do not compile");
        Tooltip("Their fields are shown as they were when they last did");
    }
    DrawOrigin(*node);
    for (size_t i = 0; i < sections_.size(); i++) {
        ImGui::PushID(static_cast<int>(i));
        if (framesToScroll_ > 0 && i + 1 == sections_.size()) ImGui::SetScrollHereY(0.1F);
        DrawSection(sections_[i], i == 0);
        ImGui::PopID();
    }
    framesToScroll_ = std::max(framesToScroll_ - 1, 0);
    ImGui::PopID();
    ImGui::EndChild();
    ImGui::SetCursorPosY(ImGui::GetCursorPosY() + Em(0.2F));
    add_.Draw(*node);
}

} // namespace pinion::editor
