#include "editor/hierarchy/hierarchy_panel.h"

#include "editor/hierarchy/row_icons.h"
#include "editor/hierarchy/shared_faults.h"
#include "editor/node_actions.h"
#include "editor/shell/gui.h"
#include "editor/shell/landmarks.h"
#include "editor/widgets/widgets.h"

#include <imgui_stdlib.h>

#include <cstring>

namespace pinion::editor {
namespace {

constexpr const char* kNodePayload = "PINION_NODE";

float HierarchyRowHeight() { return Em(1.4F); }

} // namespace

std::optional<NodeKey> AcceptNodePayload(bool outlined) {
    const ImGuiPayload* payload =
        ImGui::AcceptDragDropPayload(kNodePayload, outlined ? 0 : ImGuiDragDropFlags_AcceptNoDrawDefaultRect);
    if (payload == nullptr) return {};
    NodeKey key = NodeKey::None;
    std::memcpy(&key, payload->Data, sizeof key);
    return key;
}

size_t HierarchyPanel::RowOf(const OpenScene& scene, NodeKey key) const {
    const SceneTree& tree = scene.document.Tree();
    const int node = tree.Find(key) != nullptr ? tree.indices.at(key) : -1;
    return static_cast<size_t>(std::ranges::find(rows_, node, &HierarchyRow::node) - rows_.begin());
}

void HierarchyPanel::Fold(OpenScene& scene, NodeKey key, bool unfolded) {
    scene.unfolded[key] = unfolded;
    stale_ = true;
}

void HierarchyPanel::NoteProblems(const OpenScene& scene) {
    constexpr size_t kMostMarked = 100;
    problems_ = editor_.project.Problems();
    faults_.clear();
    size_t marked = 0;
    for (const Diagnostic& problem : problems_) {
        if (problem.position.file.View() != scene.document.Path() || marked++ >= kMostMarked) continue;
        const SceneNode* node = scene.document.Tree().NodeAt(problem.position);
        if (node != nullptr && (problem.severity == Severity::Error || !faults_.contains(node->key)))
            faults_[node->key] = problem;
    }
    SpreadFileFaults(scene.document.Tree(), faults_, problems_);
}

void HierarchyPanel::Refresh(OpenScene& scene) {
    const SceneTree& tree = scene.document.Tree();
    const bool rebuilt = TakeRevision(builds_, editor_.preview.Builds());
    if (rebuilt || problems_ != editor_.project.Problems()) NoteProblems(scene);
    const bool reselected = TakeRevision(selectionRevision_, scene.selection.Revision());
    const SceneNode* shown =
        reselected || editor_.renaming != NodeKey::None ? tree.Find(scene.selection.Primary()) : nullptr;
    for (const SceneNode* above = shown; above != nullptr && (above = tree.Parent(*above)) != nullptr;)
        Fold(scene, above->key, true);
    if (std::exchange(stale_, false) || rebuilt) rows_ = ListRows(scene, search_);
    if (shown != nullptr && RowOf(scene, shown->key) < rows_.size())
        ScrollToRow(RowOf(scene, shown->key), HierarchyRowHeight());
    if (const SceneNode* node = tree.Find(std::exchange(editor_.renaming, NodeKey::None))) {
        renamed_ = node->key;
        newName_ = node->Label();
        renamingFrames_ = 0;
    }
}

void HierarchyPanel::Choose(OpenScene& scene, size_t index) {
    const SceneTree& tree = scene.document.Tree();
    const NodeKey key = tree.At(rows_[index].node).key;
    const size_t from = RowOf(scene, scene.selection.Has(anchor_) ? anchor_ : scene.selection.Primary());
    if (ImGui::GetIO().KeyShift && from < rows_.size()) {
        anchor_ = tree.At(rows_[from].node).key;
        NodeKeys keys = {anchor_};
        for (size_t i = from; i != index;) keys.push_back(tree.At(rows_[index > from ? ++i : --i].node).key);
        return scene.selection.Set(keys);
    }
    anchor_ = key;
    if (ImGui::GetIO().KeyCtrl) return scene.selection.Toggle(key);
    scene.selection.Set({key});
}

void HierarchyPanel::AcceptNodes(Place place) {
    const std::optional<NodeKey> dragged = AcceptNodePayload(false);
    if (!dragged || place.parent == dragged) return;
    const NodeKeys keys = editor_.Selected().Has(*dragged) ? editor_.Selected().Keys() : NodeKeys{*dragged};
    editor_.Later([this, keys, place] {
        MoveNodes(*editor_.Scene(), keys, place);
        editor_.Selected().Set(keys);
        selectionRevision_ = 0;
    });
}

void HierarchyPanel::DrawNameField(const SceneNode& node, const Bounds& box) {
    ImGui::SetCursorScreenPos(ToGui(box.min));
    ImGui::SetNextItemWidth(box.Size().x);
    if (renamingFrames_++ == 0) ImGui::SetKeyboardFocusHere();
    NeedGlyphs(newName_);
    ImGui::InputText("##name", &newName_, ImGuiInputTextFlags_AutoSelectAll);
    if (ImGui::IsItemActive()) return Landmark("New name", newName_);
    // The keyboard arrives a frame after it is asked for.
    if (renamingFrames_ <= 2) return;
    renamed_ = NodeKey::None;
    if (newName_ != node.Label())
        editor_.Later([this, scene = editor_.Scene(), key = node.key] { RenameNode(*scene, key, newName_); });
}

void HierarchyPanel::PaintRow(OpenScene& scene, const HierarchyRow& row, const Bounds& box, float textLeft) const {
    const SceneNode& node = scene.document.Tree().At(row.node);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const bool selected = scene.selection.Has(node.key);
    if (selected || ImGui::IsItemHovered())
        list.AddRectFilled(ToGui(box.min), ToGui(box.max), selected ? theme::kSelected : theme::kRaised, Em(0.2F));
    const float top = box.min.y + Em(0.2F);
    if (!node.children.empty()) PaintText({textLeft - Em(0.8F), top}, row.unfolded ? "▾" : "▸", theme::kDim);
    const auto fault = faults_.find(node.key);
    const bool faulty = fault != faults_.end();
    const uint32_t color = node.inherited || node.mapObject || !node.prefab.Empty() ? theme::kPrefab : theme::kText;
    const MarkSwitches switches(scene, node);
    const bool dim = row.dim || scene.marks.Hides(scene.document.Tree(), node);
    switches.Paint();
    PaintNodeIcon(node, {textLeft + Em(0.5F), box.Center().y}, dim);
    textLeft += Em(1.3F);
    PaintText({textLeft, top}, node.Label(),
              Faded(color, dim                                               ? 120
                           : (node.inherited || node.mapObject) && !selected ? 185
                                                                             : 255),
              switches.Left() - textLeft - Em(faulty ? 1.4F : 0.2F));
    if (faulty) {
        LandmarkAt(fmt::format("Fault of {}", node.Label()), box, fault->second.message);
        PaintText({switches.Left() - Em(1.2F), top}, "⚠",
                  fault->second.severity == Severity::Error ? theme::kError : theme::kWarning);
    }
    if (!switches.UnderPointer()) Tooltip(faulty ? std::string_view(fault->second.message) : node.prefab.View());
}

void HierarchyPanel::DrawRow(OpenScene& scene, size_t index) {
    const HierarchyRow& row = rows_[index];
    const SceneNode& node = scene.document.Tree().At(row.node);
    const Vec2 corner = FromGui(ImGui::GetCursorScreenPos());
    const Bounds box{corner, corner + Vec2{std::max(ImGui::GetContentRegionAvail().x, 1.F), HierarchyRowHeight()}};
    const float textLeft = std::min(corner.x + Em(1.1F) + Em(0.9F) * static_cast<float>(row.depth), box.max.x - Em(3));
    if (node.key == renamed_) {
        DrawNameField(node, {{textLeft + Em(1.3F) - ImGui::GetStyle().FramePadding.x, corner.y}, box.max});
        return ImGui::SetCursorScreenPos({box.min.x, box.max.y});
    }
    // On release, so that a node can be dragged to a field of the one that the inspector shows.
    const bool pressed = ImGui::InvisibleButton("row", ToGui(box.Size())) && ImGui::GetDragDropPayload() == nullptr;
    Landmark(fmt::format("Node {}", node.Label()), scene.selection.Has(node.key) ? "selected" : "");
    const float mouseX = ImGui::GetMousePos().x;
    const bool onArrow = !node.children.empty() && mouseX < textLeft && mouseX > textLeft - Em(1.2F);
    if (pressed && onArrow) Fold(scene, node.key, !row.unfolded);
    const MarkSwitches switches(scene, node);
    if (pressed && !onArrow && !switches.Click()) Choose(scene, index);
    if (ImGui::IsItemHovered() && !onArrow && !switches.UnderPointer() &&
        ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left))
        editor_.frameSelection = true;
    if (ImGui::IsItemClicked(ImGuiMouseButton_Right) && !scene.selection.Has(node.key)) scene.selection.Set({node.key});
    PaintRow(scene, row, box, textLeft);

    AcceptAsset(editor_, node.key);
    const ImGuiPayload* dragged = ImGui::GetDragDropPayload();
    if (dragged != nullptr && dragged->IsDataType(kNodePayload) && ImGui::BeginDragDropTarget()) {
        const float height = (ImGui::GetMousePos().y - box.min.y) / box.Size().y;
        const Place place = PlaceAtRow(scene.document.Tree(), row, height);
        const float y = height < 0.5F ? box.min.y : box.max.y;
        if (place.parent == node.key && place.before == NodeKey::None) {
            ImGui::GetWindowDrawList()->AddRect(ToGui(box.min), ToGui(box.max), theme::kAccent, Em(0.2F));
        } else {
            ImGui::GetForegroundDrawList()->AddLine({textLeft, y}, {box.max.x, y}, theme::kAccent, 2);
        }
        AcceptNodes(place);
        ImGui::EndDragDropTarget();
    }
    if (ImGui::BeginDragDropSource()) {
        ImGui::SetDragDropPayload(kNodePayload, &node.key, sizeof node.key);
        const size_t count = scene.selection.Has(node.key) ? scene.selection.Keys().size() : 1;
        PlainText(count > 1 ? fmt::format("{} nodes", count) : std::string(node.Label()));
        ImGui::EndDragDropSource();
    }
}

void HierarchyPanel::DrawRestOfList(OpenScene& scene) {
    const Vec2 corner = FromGui(ImGui::GetCursorScreenPos());
    const Vec2 room = Max(FromGui(ImGui::GetContentRegionAvail()), {1, HierarchyRowHeight()});
    if (rows_.empty()) {
        PaintText(corner + Vec2{Em(0.3F), Em(0.3F)}, search_.empty() ? "No nodes yet: use Create" : "Nothing matches",
                  theme::kDim, room.x);
    }
    ImGui::InvisibleButton("rest", ToGui(room));
    Landmark("Below the nodes");
    if (ImGui::IsItemClicked(ImGuiMouseButton_Left) || ImGui::IsItemClicked(ImGuiMouseButton_Right))
        scene.selection.Set({});
    AcceptAsset(editor_, NodeKey::None);
    if (!ImGui::BeginDragDropTarget()) return;
    ImGui::GetWindowDrawList()->AddLine(ToGui(corner), {corner.x + room.x, corner.y}, theme::kAccent, 2);
    AcceptNodes({});
    ImGui::EndDragDropTarget();
}

void HierarchyPanel::RunKeys(OpenScene& scene) {
    if (editor_.focused != this || rows_.empty()) return;
    const size_t at = RowOf(scene, scene.selection.Primary());
    const bool hasRow = at < rows_.size();
    if (Shortcut("Down", true) || Shortcut("Shift+Down", true))
        Choose(scene, hasRow ? std::min(at + 1, rows_.size() - 1) : 0);
    if (!hasRow) return;
    if ((Shortcut("Up", true) || Shortcut("Shift+Up", true)) && at > 0) Choose(scene, at - 1);
    const SceneNode& node = scene.document.Tree().At(rows_[at].node);
    if (Shortcut("Right")) Fold(scene, node.key, true);
    if (Shortcut("Left") && rows_[at].unfolded) {
        Fold(scene, node.key, false);
    } else if (Shortcut("Left") && node.parent >= 0) {
        scene.selection.Set({scene.document.Tree().At(node.parent).key});
    }
}

void HierarchyPanel::Draw() {
    OpenScene* scene = editor_.Current();
    if (scene == nullptr) return EmptyHint("No scene is open");
    if (Shortcut("Ctrl+F")) ImGui::SetKeyboardFocusHere();
    stale_ = SearchBox("Search nodes", search_) || stale_;
    ImGui::BeginChild("rows");
    Refresh(*scene);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(rows_.size()), HierarchyRowHeight());
    while (clipper.Step()) {
        for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; i++) {
            ImGui::PushID(rows_[static_cast<size_t>(i)].node);
            DrawRow(*scene, static_cast<size_t>(i));
            ImGui::PopID();
        }
    }
    DrawRestOfList(*scene);
    ImGui::PopStyleVar();
    if (ImGui::BeginPopupContextWindow("menu")) {
        if (SubMenu(scene->selection.Empty() ? "Create Node" : "Create Child")) {
            DrawCreateItems(editor_, scene->selection.Primary());
            ImGui::EndMenu();
        }
        ImGui::Separator();
        DrawNodeItems(editor_);
        ImGui::EndPopup();
    }
    RunKeys(*scene);
    ImGui::EndChild();
}

} // namespace pinion::editor
