#include "editor/node_actions.h"

#include "editor/file_actions.h"
#include "editor/model/files/asset_types.h"
#include "editor/model/scene/sprite_commands.h"
#include "editor/shell/gui.h"
#include "editor/widget_actions.h"
#include "editor/widgets/choice_list.h"
#include "editor/widgets/widgets.h"

namespace pinion::editor {
namespace {

void CopySelected(Editor& editor) {
    ImGui::SetClipboardText(CopyNodes(*editor.Scene(), editor.Selected().Keys()).c_str());
    editor.Say("Copied as XML");
}

void DeleteSelected(Editor& editor) { DeleteNodes(*editor.Scene(), editor.Selected().Keys()); }

void CutSelected(Editor& editor) {
    const std::string xml = CopyNodes(*editor.Scene(), editor.Selected().Keys());
    DeleteSelected(editor);
    ImGui::SetClipboardText(xml.c_str());
}

void PasteBesideSelected(Editor& editor) {
    const SceneTree& tree = editor.Scene()->Tree();
    const SceneNode* beside = tree.Find(editor.Selected().Primary());
    const SceneNode* parent = beside != nullptr ? tree.Parent(*beside) : nullptr;
    const char* xml = ImGui::GetClipboardText();
    editor.Selected().Set(
        PasteNodes(*editor.Scene(), {parent != nullptr ? parent->key : NodeKey::None}, xml != nullptr ? xml : ""));
}

void DuplicateSelected(Editor& editor) {
    editor.Selected().Set(DuplicateNodes(*editor.Scene(), editor.Selected().Keys()));
}

void RenameSelected(Editor& editor) {
    editor.renaming = editor.Selected().Primary();
    editor.Show("Hierarchy");
}

void SelectEveryNode(Editor& editor) {
    NodeKeys keys;
    for (const SceneNode& node : editor.Scene()->Tree().nodes) {
        if (!node.inherited && !node.mapObject) keys.push_back(node.key);
    }
    editor.Selected().Set(keys);
}

template <int Step> void ShiftSelected(Editor& editor) {
    const SceneTree& tree = editor.Scene()->Tree();
    const SceneNode& node = tree.At(editor.Selected().Primary());
    const SceneNode* parent = tree.Parent(node);
    const std::vector<int>& siblings = tree.ChildrenOf(parent);
    const ptrdiff_t before =
        std::ranges::find(siblings, tree.indices.at(node.key)) - siblings.begin() + (Step < 0 ? -1 : 2);
    if (before < 0 || before > std::ssize(siblings)) return;
    MoveNodes(*editor.Scene(), {node.key},
              {parent != nullptr ? parent->key : NodeKey::None,
               before < std::ssize(siblings) ? tree.At(siblings[static_cast<size_t>(before)]).key : NodeKey::None});
}

void AskForPrefabOfSelected(Editor& editor) {
    const NodeKey key = editor.Selected().Primary();
    const std::string_view name = editor.Scene()->Tree().At(key).Label();
    editor.dialogs.AskForText(
        "Make a prefab", fmt::format("{} becomes an instance of this new file:", name),
        FreshPath(editor, "prefabs", name, ".xml"), "Create",
        [&editor, key](const std::string& typed) { MakePrefab(*editor.Scene(), key, TypedPath(typed, ".xml")); });
}

template <auto Marked> void MarkSelected(Editor& editor) {
    NodeMarks& marks = editor.Current()->marks;
    marks.Toggle(marks.*Marked, editor.Selected().Keys());
}

struct NodeAction {
    const char* label;
    const char* chord;
    void (*run)(Editor&);
    bool needsSelection = true;
    bool startsGroup = false;
};
constexpr std::array<NodeAction, 13> kNodeActions = {{
    {"Cut", "Ctrl+X", CutSelected},
    {"Copy", "Ctrl+C", CopySelected},
    {"Paste", "Ctrl+V", PasteBesideSelected, false},
    {"Duplicate", "Ctrl+D", DuplicateSelected},
    {"Delete", "Delete", DeleteSelected},
    {"Rename", "F2", RenameSelected, true, true},
    {"Move Up", "Ctrl+Up", ShiftSelected<-1>},
    {"Move Down", "Ctrl+Down", ShiftSelected<1>},
    {"Make Prefab…", nullptr, AskForPrefabOfSelected},
    {"Hide or Show", "Ctrl+H", MarkSelected<&NodeMarks::hidden>, true, true},
    {"Lock or Unlock", "Ctrl+L", MarkSelected<&NodeMarks::locked>},
    {"Select All", "Ctrl+A", SelectEveryNode, false, true},
    {"Frame Selection", "F", [](Editor& editor) { editor.frameSelection = true; }, false},
}};

bool IsPossible(Editor& editor, const NodeAction& action) {
    return CanEditNodes(editor) && (!action.needsSelection || !editor.Selected().Empty());
}

void RunLater(Editor& editor, const NodeAction& action) {
    editor.Later([&editor, &action] { action.run(editor); });
}

struct PlainNode {
    const char* label;
    const char* tip;
    const char* xml;
};
constexpr std::array<PlainNode, 6> kPlainNodes = {{
    {"Empty Node", "A place to hang components and other nodes on", R"(<Node Name="Node"/>)"},
    {"Floor", "A wide solid block", R"(<Node Name="Floor">
  <Collider2D Size="12 1"/>
  <SpriteRenderer Size="12 1" Tint="#4a5568"/>
</Node>)"},
    {"Block", "A solid block: drag its corners into a wall or a ledge", R"(<Node Name="Block">
  <Collider2D Size="2 2"/>
  <SpriteRenderer Size="2 2" Tint="#4a5568"/>
</Node>)"},
    {"Sprite", "A picture, or a plain box until it has a texture", R"(<Node Name="Sprite">
  <SpriteRenderer/>
</Node>)"},
    {"Label", "Text in the world, or on the screen once it has an anchor", R"(<Node Name="Label">
  <Label Text="Text"/>
</Node>)"},
    {"Camera", "What the player sees; add CameraFollow2D to follow a node", R"(<Node Name="Camera">
  <VirtualCamera2D/>
</Node>)"},
}};

std::optional<Vec2> PositionForNew(const Editor& editor, NodeKey parent, std::optional<Vec2> position) {
    if (position || parent != NodeKey::None || !editor.Current()->camera) return position;
    const Vec2 center = editor.Current()->camera->center;
    return Vec2{std::round(center.x) + 0.F, std::round(center.y) + 0.F};
}

bool TakesTexture(const Editor& editor, NodeKey key, std::string_view path) {
    const SceneNode* node = editor.Scene()->Tree().Find(key);
    return node != nullptr && ComponentNamed(*node, "SpriteRenderer") != kNodeItself &&
           TypeOfAsset(editor.project.Files(), path) == AssetType::Texture;
}

void SelectNew(Editor& editor, NodeKey key) {
    editor.Selected().Set({key});
    editor.Show("Scene");
    if (editor.focused != nullptr && editor.focused->TakesEditKeys()) editor.focused = nullptr;
}

} // namespace

bool CanEditNodes(const Editor& editor) { return editor.Scene() != nullptr && !editor.watchingGame; }

void DrawCreateItems(Editor& editor, NodeKey parent, std::optional<Vec2> position) {
    if (!CanEditNodes(editor)) return;
    const std::optional<Vec2> pointed = std::exchange(position, PositionForNew(editor, parent, position));
    for (const PlainNode& plain : kPlainNodes) {
        if (MenuEntry(plain.label)) {
            editor.Later([=, &editor] {
                const std::string label = fmt::format("Add {}", plain.label);
                SelectNew(editor, AddNodeXml(*editor.Scene(), label, {parent}, plain.xml, position));
            });
        }
        Tooltip(plain.tip);
    }
    ImGui::Separator();
    DrawWidgetItems(editor, parent, pointed);
    if (!SubMenu("Gameplay")) return;
    for (const Preset& preset : ListPresets()) {
        if (MenuEntry(preset.title.c_str()))
            editor.Later([=, &editor] { SelectNew(editor, AddPreset(*editor.Scene(), {parent}, preset, position)); });
    }
    ImGui::EndMenu();
}

void DrawNodeItems(Editor& editor) {
    for (const NodeAction& action : kNodeActions) {
        if (action.startsGroup) ImGui::Separator();
        if (MenuEntry(action.label, action.chord, IsPossible(editor, action))) RunLater(editor, action);
    }
    const SceneNode* node = CanEditNodes(editor) ? editor.Scene()->Tree().Find(editor.Selected().Primary()) : nullptr;
    if (node != nullptr && !node->prefab.Empty() && MenuEntry("Open Prefab"))
        editor.Later([&editor, path = node->prefab] { editor.OpenOrExplain(path.View()); });
    if (node != nullptr && !node->prefab.Empty() &&
        MenuEntry("Change Prefab…", nullptr, !node->inherited && !node->mapObject))
        AskToChangePrefab(editor);
}

void AskToChangePrefab(Editor& editor) {
    const auto list = std::make_shared<ChoiceList>();
    for (const std::string& path : editor.project.Files().List(".xml")) {
        if (TypeOfAsset(editor.project.Files(), path) == AssetType::Prefab) list->choices.push_back({path});
    }
    const auto change = [&editor, list] {
        if (list->Highlighted() == nullptr) Fail("no prefab matches");
        ChangePrefab(*editor.Scene(), editor.Selected().Keys(), list->Highlighted()->text);
    };
    editor.dialogs.Ask({"Change the prefab",
                        "Overrides stay, wherever the new prefab has the same part.",
                        [list] { return list->Draw("Search prefabs", 14); },
                        {{"Change", change}, {"Cancel"}}});
}

void RunNodeShortcuts(Editor& editor) {
    if (editor.ActiveFile() != editor.Scene() || ImGui::IsAnyMouseDown()) return;
    if (editor.focused != nullptr && editor.focused->TakesEditKeys()) return;
    for (const NodeAction& action : kNodeActions) {
        if (action.chord != nullptr && Shortcut(action.chord) && IsPossible(editor, action)) RunLater(editor, action);
    }
}

void AcceptAsset(Editor& editor, NodeKey parent, std::optional<Vec2> position) {
    const std::string path = DroppedAsset();
    if (path.empty()) return;
    editor.Later([=, &editor] {
        if (TypeOfAsset(editor.project.Files(), path) == AssetType::Scene) {
            editor.OpenOrExplain(path);
        } else if (CanEditNodes(editor) && TakesTexture(editor, parent, path)) {
            ShowTexture(*editor.Scene(), parent, path, editor.project.Assets().Get(path, &LoadPicture)->Size());
            SelectNew(editor, parent);
        } else if (CanEditNodes(editor)) {
            SelectNew(editor, DropAsset(*editor.Scene(), {parent}, path, PositionForNew(editor, parent, position)));
        }
    });
}

} // namespace pinion::editor
