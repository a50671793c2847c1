#include "core/text.h"
#include "editor/animation/sheet_panel.h"
#include "editor/canvas/form_rows.h"
#include "editor/model/scene/node_commands.h"
#include "editor/model/scene/sprite_commands.h"
#include "editor/shell/landmarks.h"
#include "editor/widgets/widgets.h"

// What the Sheet panel makes of the frames that were picked.
namespace pinion::editor {
namespace {

const std::vector<std::string>& UsualStateNames() {
    static const std::vector<std::string> names = {"Idle", "Run", "Jump", "Fall", "Attack",
                                                   "Hurt", "Die", "Walk", "Spin"};
    return names;
}

} // namespace

const SceneNode* SheetPanel::SelectedNode() const {
    const SceneNode* node =
        editor_.Scene() != nullptr ? editor_.Scene()->Tree().Find(editor_.Selected().Primary()) : nullptr;
    // A map is only still selected from painting it.
    return node != nullptr && ComponentNamed(*node, "TileMap") == kNodeItself ? node : nullptr;
}

std::string SheetPanel::ControllerOfSelection() const {
    const SceneNode* node = SelectedNode();
    if (node == nullptr) return {};
    const SceneTree& tree = editor_.Scene()->Tree();
    return WrittenField(tree.At(FindAnimated(tree, node->key).animator), "Animator", "Controller");
}

std::string SheetPanel::NextStateName() {
    const std::string path = controller_ != nullptr ? controller_->Path() : ControllerOfSelection();
    const auto rules = path.empty() ? nullptr : editor_.project.Assets().TryGet(path, &ReadControllerFile);
    for (size_t i = 0;; i++) {
        std::string name = i < UsualStateNames().size() ? UsualStateNames()[i] : fmt::format("State{}", i + 1);
        if (rules == nullptr || rules->FindState(name) == nullptr) return name;
    }
}

// Inside a Group of the scene, since it may add the node.
NodeKey SheetPanel::NodeToAnimate() {
    if (const SceneNode* node = SelectedNode()) return node->key;
    return AddNode(*editor_.Scene(), {}, NameForAsset(cut_.texture),
                   editor_.Current()->camera ? std::optional(editor_.Current()->camera->center) : std::nullopt);
}

SheetCut SheetPanel::CutFor(NodeKey node) const {
    const SceneTree& tree = editor_.Scene()->Tree();
    const Animated animated = FindAnimated(tree, node);
    SheetCut cut = cut_;
    if (animated.sprite != animated.animator)
        cut.node = tree.PathBetween(&tree.At(animated.animator), tree.At(animated.sprite));
    return cut;
}

void SheetPanel::AddAsState() {
    std::string path = ControllerOfSelection();
    if (controller_ != nullptr && controller_->Path() != path) {
        animator_.Open(controller_->Path()).SetFrames(name_, cut_);
    } else {
        if (editor_.Scene() == nullptr) Fail("open a scene, and select the node to animate");
        if (!path.empty() && TypeOfAsset(editor_.project.Files(), path) != AssetType::Controller)
            Fail("this node's states come from {}; save the frames as a clip instead", path);
        SceneDocument& scene = *editor_.Scene();
        NodeKey node = NodeKey::None;
        scene.Group("Animate", [&] {
            node = NodeToAnimate();
            const SheetCut cut = CutFor(node);
            const Animated animated = FindAnimated(scene.Tree(), node);
            const SceneNode& holder = scene.Tree().At(animated.animator);
            const std::string clip = WrittenField(holder, "Animator", "Clip");
            const std::string texture = WrittenField(scene.Tree().At(animated.sprite), "SpriteRenderer", "Texture");
            const bool fresh = path.empty();
            if (fresh) {
                path = FreshPath(editor_, "clips", fmt::format("{}Controller", holder.Label()), ".xml");
                CreateController(editor_.project, path, clip.empty() ? name_ : NameForAsset(clip), clip);
            }
            if (fresh || texture.empty()) PlayOnNode(scene, node, cut, "Controller", path);
            ControllerDocument& controller = animator_.Open(path);
            controller.SetFrames(name_, cut);
            if (fresh) controller.Save();
        });
        if (SelectedNode() == nullptr) editor_.Selected().Set({node});
    }
    animator_.graph.Reset();
    editor_.Say(fmt::format("{} plays frames {}", name_, FormatCells(cut_.cells)));
    cut_.cells.clear();
    name_ = NextStateName();
}

void SheetPanel::SaveAsClip(const std::string& path) {
    SceneDocument* scene = editor_.Scene();
    if (scene == nullptr) return CreateClipOfCut(editor_.project, path, cut_);
    // A node with a controller goes on playing that, and one of its states can take the file.
    const bool plays = ControllerOfSelection().empty();
    NodeKey node = NodeKey::None;
    scene->Group("Animate", [&] {
        node = NodeToAnimate();
        const SheetCut cut = CutFor(node);
        CreateClipOfCut(editor_.project, path, cut);
        if (!plays) return;
        scene->NoteMade(path);
        PlayOnNode(*scene, node, cut, "Clip", path);
    });
    editor_.Selected().Set({node});
    editor_.Show("Scene");
    editor_.Say(plays ? fmt::format("{} plays {}", scene->Tree().At(node).Label(), path)
                      : fmt::format("Saved {}", path));
}

void SheetPanel::DrawResults() {
    FieldSpec name{"Name", "Of the state or the clip. A state of this name gets the new frames.", Kind::Name};
    name.suggest = [] { return UsualStateNames(); };
    name_ = EditedRow(editor_, name, name_, "Sheet Name").value_or(name_);
    const SceneNode* node = SelectedNode();
    const std::string target = controller_ != nullptr ? controller_->Path()
                               : node != nullptr      ? std::string(node->Label())
                                                      : "a new node";
    ImGui::BeginDisabled(cut_.cells.empty() || Trim(name_).empty());
    if (PrimaryButton("Add as State")) editor_.Later([this] { AddAsState(); });
    Tooltip("Put the frames in a state of the node's controller, which is made if there is none");
    PlaceBeside(ButtonWidth("Save as Clip…"));
    if (PushButton("Save as Clip…")) {
        editor_.dialogs.AskForText("New clip", "Its file, from the project's folder:",
                                   FreshPath(editor_, "clips", NameForAsset(cut_.texture) + name_, ".xml"), "Create",
                                   [this](const std::string& typed) { SaveAsClip(TypedPath(typed, ".xml")); });
    }
    Tooltip("Write a clip file, and have the node play it");
    ImGui::EndDisabled();
    WrappedText(fmt::format("For {}. Select another node to change that.", target), theme::kDim);
    Landmark("Sheet target", target);
}

} // namespace pinion::editor
