#include "editor/scene/scene_mouse.h"

#include "editor/scene/hud_widgets.h"
#include "editor/shell/landmarks.h"
#include "editor/widgets/widgets.h"

namespace pinion::editor {
namespace {

Bounds BoxBetween(Vec2 a, Vec2 b) { return {Min(a, b), Max(a, b)}; }
bool AddsToSelection() { return ImGui::GetIO().KeyShift || ImGui::GetIO().KeyCtrl; }

} // namespace

void SceneMouse::Press(const SceneCamera& camera, const Handle* handle) {
    const Vec2 pixel = FromGui(ImGui::GetIO().MouseClickedPos[ImGuiMouseButton_Left]);
    start_ = camera.ToWorld(pixel);
    builds_ = editor_.preview.Builds();
    if (handle != nullptr && handle->remove && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) {
        editor_.Try([&] { editor_.Later([this, edit = handle->remove()] { SetFields(*editor_.Scene(), {edit}); }); });
        return;
    }
    mode_ = Mode::Pressed;
    if (handle == nullptr) {
        under_ = NodesAt(editor_, picture_, camera, pixel);
        return;
    }
    handle_ = handle->name;
    if (!editor_.Try([&] { drag_ = handle->begin(); })) Stop();
}

void SceneMouse::BeginMoving() {
    Selection& selection = editor_.Selected();
    if (!drag_ && !under_.empty()) {
        auto grabbed = std::ranges::find_if(under_, [&](const PickedNode& node) {
            return selection.Has(node.key) && (!node.isBackdrop || under_.front().isBackdrop);
        });
        if (grabbed == under_.end() && !under_.front().isBackdrop) {
            grabbed = under_.begin();
            selection.Set({grabbed->key});
        }
        editor_.Try([&] {
            if (grabbed == under_.end()) return;
            drag_ = grabbed->widget != nullptr ? WidgetMoveDrag(editor_, picture_, {1, 1}, grabbed->widget)
                                               : MoveDrag(editor_, {1, 1});
        });
    }
    mode_ = drag_ ? Mode::Dragging : Mode::Boxing;
    if (drag_) unmoved_ = drag_({start_, start_});
}

void SceneMouse::Click() {
    Selection& selection = editor_.Selected();
    if (AddsToSelection()) {
        if (!under_.empty()) selection.Toggle(under_.front().key);
        return;
    }
    if (under_.empty()) return selection.Set({});
    const auto selected = std::ranges::find(under_, selection.Primary(), &PickedNode::key);
    const bool goesDeeper = selection.Keys().size() == 1 && selected != under_.end() && selected + 1 != under_.end() &&
                            Length(start_ - lastClick_) < 1e-4F;
    selection.Set({goesDeeper ? (selected + 1)->key : under_.front().key});
    lastClick_ = start_;
}

void SceneMouse::Pose(const SceneCamera& camera) {
    const ImGuiIO& io = ImGui::GetIO();
    const float snap = editor_.preferences.snap != io.KeyCtrl ? editor_.preferences.snapStep : 0;
    std::vector<DraggedField> edits =
        drag_({start_, camera.ToWorld(FromGui(io.MousePos)), snap, io.KeyShift, io.KeyAlt});
    if (std::ranges::equal(edits, edits_, {}, &DraggedField::reached, &DraggedField::reached)) return;
    const auto show = [&](const DraggedField& edit) { editor_.preview.Pose(edit.field, edit.AsValue()); };
    for (size_t i = edits.size(); i < std::min(edits_.size(), unmoved_.size()); i++) show(unmoved_[i]);
    edits_ = std::move(edits);
    for (const DraggedField& edit : edits_) show(edit);
}

void SceneMouse::Release(const SceneCamera& camera) {
    if (mode_ == Mode::Pressed && !drag_) Click();
    if (mode_ == Mode::Boxing) {
        std::vector<NodeKey> keys =
            NodesIn(editor_, picture_, BoxBetween(start_, camera.ToWorld(FromGui(ImGui::GetMousePos()))));
        if (AddsToSelection())
            keys.insert(keys.begin(), editor_.Selected().Keys().begin(), editor_.Selected().Keys().end());
        editor_.Selected().Set(keys);
    }
    if (mode_ != Mode::Dragging) return;
    std::vector<FieldEdit> changes;
    for (size_t i = 0; i < edits_.size(); i++) {
        if (edits_[i].reached != unmoved_[i].reached) changes.push_back(edits_[i].AsEdit());
    }
    if (!changes.empty()) editor_.Later([this, changes] { SetFields(*editor_.Scene(), changes); });
}

void SceneMouse::Stop() {
    if (mode_ == Mode::Dragging) editor_.preview.Discard();
    mode_ = Mode::Idle;
    drag_ = {};
    handle_.clear();
    edits_.clear();
}

void SceneMouse::Continue(const SceneCamera& camera) {
    if (mode_ == Mode::Idle) return;
    // A reload from disk may have taken away what is being dragged.
    if (ImGui::IsKeyPressed(ImGui::GetKeyIndex(ImGuiKey_Escape)) || builds_ != editor_.preview.Builds()) return Stop();
    if (mode_ == Mode::Pressed && Length(camera.ToWindow(start_) - FromGui(ImGui::GetMousePos())) > 3) BeginMoving();
    if (mode_ == Mode::Dragging) Pose(camera);
    if (ImGui::IsMouseDown(ImGuiMouseButton_Left)) return;
    Release(camera);
    Stop();
}

void SceneMouse::Paint(const SceneCamera& camera) const {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const Vec2 pointer = FromGui(ImGui::GetMousePos());
    if (Busy()) LandmarkAt("Scene drag", {pointer, pointer}, edits_.empty() ? "" : edits_.front().AsEdit().text);
    if (mode_ == Mode::Boxing) {
        const Bounds box = BoxBetween(camera.ToWindow(start_), pointer);
        list.AddRectFilled(ToGui(box.min), ToGui(box.max), Faded(theme::kAccent, 35));
        list.AddRect(ToGui(box.min), ToGui(box.max), theme::kAccent);
    }
    if (edits_.empty()) return;
    const std::string text = fmt::format("{}  {}", edits_.front().field.name, edits_.front().AsEdit().text);
    const Vec2 corner =
        Min(pointer + Vec2{Em(1.2F), Em(1.2F)}, camera.box.max - TextSize(text) - Vec2{Em(0.5F), Em(0.5F)});
    const Bounds label = Bounds{corner, corner + TextSize(text)}.Grown(Em(0.25F));
    list.AddRectFilled(ToGui(label.min), ToGui(label.max), Faded(theme::kWindow, 220), Em(0.2F));
    PaintText(corner, text, theme::kText);
}

} // namespace pinion::editor
