#include "editor/animation/animator_panel.h"

#include "anim/animator.h"
#include "editor/animation/sheet_panel.h"
#include "editor/model/scene/sprite_commands.h"
#include "editor/shell/gui.h"
#include "editor/widgets/widgets.h"

namespace pinion::editor {

void AnimatorPanel::Add(Editor& editor, PlayControls& play) {
    const auto clips = std::ranges::find_if(editor.panels, [](const auto& panel) { return panel->title == "Clip"; });
    auto& animator = editor.AddPanel<AnimatorPanel>(editor, play, static_cast<ClipPanel&>(**clips));
    animator.details_ = &AddControllerPanel(animator);
    animator.sheets_ = &editor.AddPanel<SheetPanel>(animator);
}

AnimatorPanel::AnimatorPanel(Editor& usedEditor, PlayControls& play, ClipPanel& clips)
    : EditorPanel("Animator", Slot::Bottom), editor(usedEditor), documents(usedEditor, {AssetType::Controller}),
      play_(play), clips_(clips) {}

std::string AnimatorPanel::Badge() const {
    return std::ranges::any_of(documents.All(), [](const auto& each) { return each->Modified(); }) ? "•" : "";
}

void AnimatorPanel::Choose(ControllerDocument& controller) {
    if (std::exchange(shown_, &controller) != &controller) graph.Reset();
}

ControllerDocument& AnimatorPanel::Open(std::string_view path) {
    constexpr float kRoomForGraph = 17;
    Choose(documents.Open(path));
    editor.preferences.bottomHeight = std::max(editor.preferences.bottomHeight, kRoomForGraph);
    editor.Show(*this);
    editor.focused = this;
    return *Shown();
}

bool AnimatorPanel::TakesAsset(const std::string& path) {
    if (TypeOfAsset(editor.project.Files(), path) != AssetType::Controller) return false;
    Open(path);
    return true;
}

void AnimatorPanel::PickFrames(const std::string& state) {
    documents.Later(shown_, [this, state](ControllerDocument& controller) { sheets_->OpenState(controller, state); });
}

void AnimatorPanel::EditClip(const std::string& state) {
    documents.Later(shown_, [this, state](ControllerDocument& controller) {
        const GraphState* found = state.empty() ? nullptr : controller.FindState(state);
        if (found == nullptr) return;
        if (found->element->Attribute("Clip") != nullptr)
            return clips_.Open(NormalizePath(found->element->Value("Clip")));
        if (found->element->Attribute("Tag") != nullptr) return editor.Say("A tag's frames come from its sheet");
        if (found->element->Child("Clip") == nullptr) return sheets_->OpenState(controller, state);
        controller.ChooseClip(state);
        clips_.Edit(controller);
    });
}

void AnimatorPanel::FollowSelection() {
    const SceneDocument* scene = editor.Scene();
    const decltype(followed_) now{scene, editor.Selected().Revision(), play_.Playing() ? play_.selected : NodeId{}};
    const bool reselected = std::exchange(followed_, now) != now;
    if (reselected && details_->visible) editor.Show("Inspector");
    if (!reselected && (Shown() != nullptr || !visible)) return;
    std::string path;
    const SceneNode* node = scene != nullptr ? scene->Tree().Find(editor.Selected().Primary()) : nullptr;
    for (; node != nullptr && path.empty(); node = scene->Tree().Parent(*node))
        path = WrittenField(*node, "Animator", "Controller");
    if (play_.Playing() && play_.GetWorld().Alive(play_.selected)) {
        if (const Animator* live = play_.GetWorld().GetInParents<Animator>(play_.selected))
            path = live->Controller.View();
    }
    try {
        if (!path.empty() && TypeOfAsset(editor.project.Files(), path) == AssetType::Controller)
            Choose(documents.Open(path));
    } catch (const Error&) {
        // Problems says what is wrong with it.
    }
    if (Shown() == nullptr && !documents.All().empty()) Choose(*documents.All().back());
}

// That of the node which is selected in the game, or else the first that has this controller.
const Animator* AnimatorPanel::FindLiveAnimator() const {
    if (!play_.Playing() || Shown() == nullptr) return nullptr;
    World& world = play_.GetWorld();
    const Animator* selected = world.Alive(play_.selected) ? world.GetInParents<Animator>(play_.selected) : nullptr;
    if (selected != nullptr && selected->Controller == shown_->Path()) return selected;
    for (const Animator& animator : world.Each<Animator>()) {
        if (animator.Controller == shown_->Path()) return &animator;
    }
    return nullptr;
}

void AnimatorPanel::FollowGame() {
    constexpr float kGlowSeconds = 0.8F;
    const Animator* animator = visible ? FindLiveAnimator() : nullptr;
    if (animator == nullptr) return live_.reset();
    const std::string current(animator->Current.View());
    if (!live_) live_ = LiveState{current};
    if (live_->current != current) live_ = LiveState{current, 0, live_->current, 1};
    if (!play_.Mode().transport.paused)
        live_->glow = std::max(live_->glow - ImGui::GetIO().DeltaTime / kGlowSeconds, 0.F);
    const float length = animator->Length(play_.GetWorld());
    live_->progress = length > 0 ? std::min(animator->Time() / length, 1.F) : 1;
    liveNode_ = play_.GetWorld().Info(animator->node).name.View();
}

std::optional<float> AnimatorPanel::LiveValue(std::string_view parameter) const {
    const Animator* animator = FindLiveAnimator();
    const Controller* rules = animator != nullptr ? animator->LoadController(play_.GetWorld()) : nullptr;
    if (rules == nullptr) return {};
    for (const ControllerParameter& each : rules->parameters) {
        if (each.name == parameter) return animator->ValueOf(play_.GetWorld(), each);
    }
    return {};
}

void AnimatorPanel::Update() {
    documents.CloseLostFiles();
    FollowSelection();
    FollowGame();
}

void AnimatorPanel::AskForController() {
    const auto create = [this](const std::string& typed) {
        const std::string path = TypedPath(typed, ".xml");
        CreateController(editor.project, path);
        Open(path);
    };
    editor.dialogs.AskForText("New controller",
                              "Its file, from the project's folder:", FreshPath(editor, "clips", "controller", ".xml"),
                              "Create", create);
}

void AnimatorPanel::DrawNewFileItems() {
    if (MenuEntry("Controller…")) AskForController();
}

void AnimatorPanel::DrawBar(const ControllerDocument& controller) {
    const std::string name = fmt::format("{} ▾", controller.Path().substr(controller.Path().rfind('/') + 1));
    if (ToolButton(name.c_str(), "Controller menu", "The controllers that are open")) ImGui::OpenPopup("open");
    if (ImGui::BeginPopup("open")) {
        for (const std::unique_ptr<ControllerDocument>& other : documents.All()) {
            if (ListRow(other->Path(), other.get() == shown_, other->Modified() ? "•" : ""))
                documents.Later(other.get(), [this](ControllerDocument& open) { Choose(open); });
        }
        ImGui::Separator();
        if (MenuEntry("Close")) {
            AskToClose(editor, *Shown(), [this, file = shown_] {
                if (ControllerDocument* open = documents.Find(file)) documents.Close(*open);
            });
        }
        ImGui::EndPopup();
    }
    PlaceBeside(ButtonWidth("+ State"));
    if (ToolButton("+ State", "Add State", "An empty state; or double-click the graph")) graph.AddState(controller);
    PlaceBeside(ButtonWidth("+ From Sheet"), 0);
    if (ToolButton("+ From Sheet", "Add State From Sheet", "A state that plays frames of a picture")) PickFrames("");
    PlaceBeside(ButtonWidth("Parameters"), 0);
    if (ToolButton("Parameters", "Show Parameters", "What scripts set, and transitions test")) {
        graph.selection.reset();
        editor.Show(*details_);
    }
    ImGui::SameLine();
    const std::string hint =
        live_ ? fmt::format("{} plays {}", liveNode_, live_->current) : "Drag from a state's dot to another state";
    const float room = ImGui::GetContentRegionAvail().x;
    PaintText(FromGui(ImGui::GetCursorScreenPos()) +
                  Vec2{std::max(room - TextSize(hint).x, 0.F), ImGui::GetStyle().FramePadding.y},
              hint, live_ ? theme::kGood : theme::kDim, room);
    ImGui::NewLine();
}

void AnimatorPanel::Draw() {
    const ControllerDocument* controller = Shown();
    if (controller == nullptr) {
        WrappedText("Select a node that has a controller, or animate one with frames of a picture.", theme::kDim);
        ImGui::Spacing();
        if (PushButton("Cut a Sheet…")) editor.Later([this] { sheets_->Open(""); });
        ImGui::SameLine();
        if (PushButton("New Controller…")) AskForController();
        return;
    }
    DrawBar(*controller);
    ImGui::BeginChild("graph", {}, false, ImGuiWindowFlags_NoScrollWithMouse);
    if (graph.Draw(*controller, live_ ? &*live_ : nullptr)) editor.Show(*details_);
    ImGui::EndChild();
    if (const std::optional<std::string> state = std::exchange(graph.opened, std::nullopt)) EditClip(*state);
    if (editor.focused == this && !editor.gameHasKeyboard && Shortcut("Delete")) graph.DeleteSelected(*controller);
}

} // namespace pinion::editor
