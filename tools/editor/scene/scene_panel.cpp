#include "editor/scene/scene_panel.h"

#include "core/parse.h"
#include "editor/file_actions.h"
#include "editor/model/files/asset_types.h"
#include "editor/model/scene/sprite_commands.h"
#include "editor/node_actions.h"
#include "editor/scene/hud_widgets.h"
#include "editor/shell/gui.h"
#include "editor/shell/landmarks.h"
#include "editor/shell/layout.h"
#include "editor/widgets/widgets.h"
#include "view/camera.h"

namespace pinion::editor {
namespace {

struct SceneToolButton {
    SceneTool tool;
    const char* name;
    const char* key;
};
constexpr std::array<SceneToolButton, 3> kSceneTools = {
    {{SceneTool::Move, "Move", "W"}, {SceneTool::Rotate, "Rotate", "E"}, {SceneTool::Scale, "Scale", "R"}}};

void SwitchButton(const char* label, bool& on, std::string_view tip, float gap = -1) {
    PlaceBeside(ButtonWidth(label), gap);
    if (ToolButton(label, fmt::format("{} switch", label), tip, on)) on = !on;
}

void ExplainUnreadable(Editor& editor, const UnreadableScene& scene) {
    const SourcePosition at = scene.problem.position;
    ImGui::SetCursorPos({Em(1.5F), Em(1.5F)});
    ImGui::BeginChild("unreadable", {-Em(1.5F), 0});
    WrappedText(fmt::format("{} cannot be read. It opens here once it is mended.", scene.path));
    ImGui::Spacing();
    WrappedText(scene.problem.Format(), theme::kError);
    Landmark("Unreadable", scene.problem.Format());
    ImGui::Spacing();
    if (PrimaryButton(at.line > 0 ? "Open at That Line" : "Open as Text")) editor.OpenInTextEditor(at);
    ImGui::EndChild();
}

std::string_view FileNameOf(std::string_view path) { return path.substr(path.rfind('/') + 1); }

} // namespace

bool ScenePanel::DrawUnreadableTab(const std::string& path, bool inFront) {
    const TabClick click =
        PanelTab(path, fmt::format("⚠ {}", FileNameOf(path)), inFront && editor_.Current() == nullptr, true);
    if (click == TabClick::Close) editor_.Later([this] { editor_.CloseUnreadable(); });
    if (click == TabClick::Choose) editor_.Later([this, path] { editor_.OpenOrExplain(path); });
    return click == TabClick::Choose;
}

bool ScenePanel::DrawTabs(bool inFront) {
    const std::optional<UnreadableScene>& unreadable = editor_.Unreadable();
    if (editor_.Scenes().empty() && !unreadable) return EditorPanel::DrawTabs(inFront);
    bool chosen = false;
    for (const std::unique_ptr<OpenScene>& scene : editor_.Scenes()) {
        const std::string& path = scene->document.Path();
        const std::string text = fmt::format("{}{}", scene->document.Modified() ? "• " : "", FileNameOf(path));
        const TabClick click = PanelTab(path, text, inFront && scene.get() == editor_.Current(), true);
        if (click == TabClick::Close) AskToClose(editor_, *scene);
        if (click == TabClick::Choose) editor_.Later([this, path] { editor_.Open(path); });
        chosen = chosen || click == TabClick::Choose;
    }
    return (unreadable && DrawUnreadableTab(unreadable->path, inFront)) || chosen;
}

void ScenePanel::Update() {
    if (const int pixels = editor_.viewState.GridPixels(); pixels > 0)
        editor_.preferences.snapStep = static_cast<float>(pixels) / editor_.project.Settings().pixelsPerUnit;
    OpenScene* scene = editor_.Current();
    if (scene == nullptr) return;
    const std::tuple now{static_cast<const OpenScene*>(scene), scene->document.Revision(), scene->marks.revision};
    if (std::exchange(marked_, now) != now || scene->marks.revision == 0)
        editor_.viewState.Follow(scene->document, scene->marks);
}

void ScenePanel::DrawSnapStep() {
    float& metres = editor_.preferences.snapStep;
    const int pixels = editor_.viewState.GridPixels();
    const std::string label = pixels > 0 ? fmt::format("{} px ▾", pixels) : fmt::format("{} m ▾", FormatFloat(metres));
    PlaceBeside(ButtonWidth(label));
    if (ToolButton(label.c_str(), "Snap step", "The step of the grid and the snap")) ImGui::OpenPopup("steps");
    if (!ImGui::BeginPopup("steps")) return;
    for (const int step : {1, 2, 4, 8, 12, 16, 24, 32, 48, 64}) {
        if (MenuEntry(fmt::format("{} px", step).c_str(), nullptr, true, step == pixels))
            editor_.viewState.SetGridPixels(step);
    }
    ImGui::Separator();
    for (const float step : {0.03125F, 0.0625F, 0.1F, 0.125F, 0.25F, 0.5F, 1.F, 2.F}) {
        if (!MenuEntry(fmt::format("{} m", FormatFloat(step)).c_str(), nullptr, true, pixels == 0 && step == metres))
            continue;
        editor_.viewState.SetGridPixels(0);
        metres = step;
    }
    ImGui::EndPopup();
}

void ScenePanel::DrawTools() {
    Preferences& preferences = editor_.preferences;
    ImGui::SetCursorPos({Em(0.3F), Em(0.27F)});
    ImGui::BeginGroup();
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {Em(0.15F), Em(0.27F)});
    for (const SceneToolButton& button : kSceneTools) {
        if (button.tool != SceneTool::Move) PlaceBeside(ButtonWidth(button.name));
        if (ToolButton(button.name, fmt::format("{} tool", button.name),
                       fmt::format("{} ({})", button.name, button.key), tool_ == button.tool))
            tool_ = button.tool;
    }
    SwitchButton("Grid", preferences.grid, "Show the grid", Em(1.2F));
    SwitchButton("Areas", preferences.allAreas, "Show all colliders and areas, dimmed");
    SwitchButton("HUD", picture_.hud, "Show what is anchored to the screen");
    if (picture_.Coverage() != nullptr)
        SwitchButton("Explored", picture_.explored, "Show where pinion explore went, died and won");
    SwitchButton("Effects", picture_.effects, "Show lights, darkness and post effects");
    SwitchButton("Snap", preferences.snap, "Snap drags to the grid; Ctrl does the opposite", Em(1.2F));
    DrawSnapStep();
    PlaceBeside(ButtonWidth("Frame"), Em(1.2F));
    if (ToolButton("Frame", "Frame button", "Bring the selection, or everything, into view (F)"))
        editor_.frameSelection = true;

    const Vec2 pointer = FromGui(ImGui::GetMousePos());
    std::string text = fmt::format("{:.0f}%", 100 * camera_.pixelsPerMetre / editor_.project.Settings().pixelsPerUnit);
    if (camera_.box.Contains(pointer)) {
        const bool inPixels = editor_.viewState.GridPixels() > 0;
        const Vec2 at = camera_.ToWorld(pointer) * (inPixels ? editor_.project.Settings().pixelsPerUnit : 1);
        text.insert(0, fmt::format("{0:.{2}f}  {1:.{2}f}     ", at.x, at.y, inPixels ? 0 : 2));
    }
    const float left = camera_.box.max.x - TextSize(text).x - Em(0.6F);
    if (left > ItemBox().max.x)
        PaintText({left, ItemBox().min.y + ImGui::GetStyle().FramePadding.y}, text, theme::kDim);
    ImGui::EndGroup();
    ImGui::PopStyleVar();
}

void ScenePanel::FrameSelection() {
    // Where things are can depend on the view, which the picture must have seen.
    picture_.Prepare(camera_);
    const float closest = std::max(editor_.project.Settings().pixelsPerUnit,
                                   editor_.Selected().Empty() && !editor_.Scene()->IsPrefab() ? 48.F : 96.F);
    if (const std::optional<Bounds> bounds = BoundsOfSelection(editor_, picture_)) camera_.Frame(*bounds, closest);
}

void ScenePanel::FrameScreen() {
    picture_.hud = true;
    picture_.Prepare(camera_);
    const std::optional<Bounds> bounds = BoundsOfSelection(editor_, picture_);
    if (!bounds || camera_.Visible().Joined(*bounds) != camera_.Visible())
        camera_.Frame(GameScreen(editor_.preview.GetWorld()).Frame(), 256);
}

// All of a scene, or where the game begins in a level that is many screens large.
void ScenePanel::ChooseFirstView() {
    World& world = editor_.preview.GetWorld();
    camera_.center = {};
    camera_.pixelsPerMetre = world.settings.pixelsPerUnit;
    FrameSelection();
    const Vec2 screen = GameScreenSize(world);
    const CameraView start = world.Service<Camera>().Shown(world, screen);
    const Vec2 seen = screen / (world.settings.pixelsPerUnit * start.zoom);
    if (!world.All<VirtualCamera2D>().empty() && camera_.Visible().Size().x > 3 * seen.x)
        camera_.Frame(Bounds::Around(start.center, seen / 2), 256);
}

void ScenePanel::Navigate(bool hovered, bool held) {
    const ImGuiIO& io = ImGui::GetIO();
    if (hovered && io.MouseWheel != 0) camera_.ZoomAbout(FromGui(io.MousePos), std::pow(1.2F, io.MouseWheel));
    if (hovered) camera_.center.x -= io.MouseWheelH * Em(3) / camera_.pixelsPerMetre;
    const bool pans = io.MouseDown[ImGuiMouseButton_Middle] || io.MouseDown[ImGuiMouseButton_Right] || KeyHeld("Space");
    if (held && pans && !mouse_.Busy()) camera_.center -= FromGui(io.MouseDelta) / camera_.pixelsPerMetre;
}

Vec2 ScenePanel::SnappedPointer() const {
    return Snapped(camera_.ToWorld(FromGui(ImGui::GetMousePos())),
                   editor_.preferences.snap ? editor_.preferences.snapStep : 0);
}

void ScenePanel::AcceptDrops() {
    const ImGuiPayload* payload = ImGui::GetDragDropPayload();
    if (payload == nullptr || !payload->IsDataType(kAssetPayload)) return;
    // A script goes on the node that it is dropped on, and a picture on a plain box; all else goes beside it.
    NodeKey target = NodeKey::None;
    const std::string_view path(static_cast<const char*>(payload->Data), static_cast<size_t>(payload->DataSize));
    if (ImGui::IsMouseReleased(ImGuiMouseButton_Left)) {
        const AssetType type = TypeOfAsset(editor_.project.Files(), path);
        const std::vector<PickedNode> under = NodesAt(editor_, picture_, camera_, FromGui(ImGui::GetMousePos()));
        const SceneNode* node = under.empty() ? nullptr : editor_.Scene()->Tree().Find(under.front().key);
        const bool plainBox = node != nullptr && ComponentNamed(*node, "SpriteRenderer") != kNodeItself &&
                              WrittenField(*node, "SpriteRenderer", "Texture").empty();
        if (node != nullptr && (type == AssetType::Script || (type == AssetType::Texture && plainBox)))
            target = node->key;
    }
    AcceptAsset(editor_, target, SnappedPointer());
}

void ScenePanel::DrawHandles(bool hovered) {
    const std::vector<Handle> handles = ListHandles(editor_, tool_, picture_.PrimaryShapes(), camera_);
    const Handle* pointed = hovered && !mouse_.Busy() ? HandleAt(handles, FromGui(ImGui::GetMousePos())) : nullptr;
    for (auto handle = handles.rbegin(); handle != handles.rend(); ++handle)
        PaintHandle(*handle, &*handle == pointed || handle->name == mouse_.HeldHandle());
    if (hovered && ImGui::IsMouseClicked(ImGuiMouseButton_Left) && !KeyHeld("Space")) pressWaiting_ = true;
    // A press that ends the typing in a field belongs to the scene as that edit leaves it.
    if (!editor_.HasWaitingWork() && std::exchange(pressWaiting_, false))
        mouse_.Press(camera_, HandleAt(handles, FromGui(ImGui::GetIO().MouseClickedPos[ImGuiMouseButton_Left])));
    mouse_.Paint(camera_);
}

void ScenePanel::RunKeys() {
    if (editor_.gameHasKeyboard || mouse_.Busy()) return;
    for (const SceneToolButton& button : kSceneTools) {
        if (Shortcut(button.key)) tool_ = button.tool;
    }
    if (editor_.focused != this || !CanEditNodes(editor_) || editor_.Selected().Empty()) return;
    if (Shortcut("Escape")) editor_.Selected().Set({});
    const std::initializer_list<std::pair<const char*, Vec2>> arrows = {
        {"Left", {-1, 0}}, {"Right", {1, 0}}, {"Up", {0, -1}}, {"Down", {0, 1}}};
    for (const auto& [key, direction] : arrows) {
        if (!Shortcut(key, true)) continue;
        Vec2 nudge = direction * editor_.preferences.snapStep;
        Drag drag = MoveDrag(editor_, direction * direction);
        if (const std::vector<NodeShape>& shapes = picture_.PrimaryShapes(); AllMoveByOffset(shapes)) {
            // The step is then in the widget's pixels, whatever the camera's zoom.
            const float pixels = std::max(editor_.preferences.snapStep * editor_.project.Settings().pixelsPerUnit, 1.F);
            nudge = direction * (pixels * Length(shapes.front().widget->offsetSpace.axisX));
            editor_.Try([&] { drag = WidgetMoveDrag(editor_, picture_, {1, 1}); });
        }
        std::vector<FieldEdit> edits;
        for (const DraggedField& moved : drag({.start = {}, .now = nudge})) edits.push_back(moved.AsEdit());
        editor_.Later([this, edits] { SetFields(*editor_.Scene(), edits); });
    }
}

void ScenePanel::Draw() {
    OpenScene* scene = editor_.Current();
    if (const auto& unreadable = editor_.Unreadable(); unreadable && scene == nullptr)
        return ExplainUnreadable(editor_, *unreadable);
    if (scene == nullptr) return EmptyHint("No scene is open. Open one with Ctrl+O, or make one with Ctrl+N.");
    DrawTools();
    const Vec2 corner{ImGui::GetWindowPos().x, ImGui::GetCursorScreenPos().y};
    camera_.box = {corner, Max(FromGui(ImGui::GetWindowPos()) + FromGui(ImGui::GetWindowSize()), corner + Vec2{8, 8})};
    const float natural = editor_.project.Settings().pixelsPerUnit;
    if (scene->camera) {
        camera_.center = scene->camera->center;
        camera_.pixelsPerMetre = scene->camera->zoom * natural;
    }
    if (!scene->camera) ChooseFirstView();
    if (std::exchange(editor_.frameSelection, false)) FrameSelection();
    if (std::exchange(editor_.frameScreen, false)) FrameScreen();

    ImGui::SetCursorScreenPos(ToGui(corner));
    ImGui::InvisibleButton("view", ToGui(camera_.box.Size()),
                           ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight |
                               ImGuiButtonFlags_MouseButtonMiddle);
    Landmark("Scene view");
    const bool hovered = ImGui::IsItemHovered();
    Navigate(hovered, ImGui::IsItemActive());
    scene->camera = {camera_.center, camera_.pixelsPerMetre / natural};
    LandmarkAt("World square", {camera_.ToWindow({}), camera_.ToWindow({10, 10})});
    const Bounds frame = GameScreen(editor_.preview.GetWorld()).Frame();
    LandmarkAt("Game screen", {camera_.ToWindow(frame.min), camera_.ToWindow(frame.max)});
    mouse_.Continue(camera_);

    ImGui::PushClipRect(ToGui(camera_.box.min), ToGui(camera_.box.max), true);
    picture_.Show(camera_);
    const Transform toWindow{{camera_.pixelsPerMetre, 0}, {0, camera_.pixelsPerMetre}, camera_.ToWindow({})};
    if (!editor_.viewTool({editor_.preview.GetWorld(), toWindow, camera_.box, hovered})) DrawHandles(hovered);
    ImGui::PopClipRect();
    AcceptDrops();
    RunKeys();

    const bool panned = ImGui::GetIO().MouseDragMaxDistanceSqr[ImGuiMouseButton_Right] > 16;
    if (hovered && ImGui::IsMouseReleased(ImGuiMouseButton_Right) && !panned && CanEditNodes(editor_)) {
        menuPosition_ = SnappedPointer();
        ImGui::OpenPopup("menu");
    }
    if (!ImGui::BeginPopup("menu")) return;
    if (SubMenu("Create Here")) {
        DrawCreateItems(editor_, NodeKey::None, menuPosition_);
        ImGui::EndMenu();
    }
    ImGui::Separator();
    DrawNodeItems(editor_);
    ImGui::EndPopup();
}

} // namespace pinion::editor
