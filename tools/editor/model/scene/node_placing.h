#pragma once

#include "editor/model/scene/node_commands.h"
#include "editor/model/scene/scene_edit.h"

#include <unordered_set>

// What the commands that put nodes somewhere share.
namespace pinion::editor {

/// Makes sure that the file mentions the parent, and gives the place with a prefab's top filled in.
Place PreparePlace(SceneDocument& scene, Place place);
/// The index among the children of the parent's element.
size_t IndexOf(const SceneEdit& edit, Place place);

/// Hands out names that no child of one parent has.
class SiblingNames {
public:
    SiblingNames(const SceneTree& tree, const SceneNode* parent, const SceneNode* except = nullptr);
    /// `Coin`, or else `Coin2`, `Coin3` and so on. No name stays no name.
    std::string Take(std::string_view wanted);

private:
    bool IsTaken(const std::string& name);

    /// Searched in turn for the first few names, which is quicker than listing thousands in `taken_`.
    std::vector<Name> siblings_;
    int searches_ = 0;
    std::unordered_set<std::string> taken_;
    /// For each stem, the lowest that may be free.
    std::map<std::string, int> nextNumbers_;
};

/// Trimmed. Throws an Error for a name that no path could hold.
std::string_view CheckNodeName(std::string_view name);
/// The nodes in the order of the tree, without those that are under another of them.
std::vector<const SceneNode*> Outermost(const SceneTree& tree, const NodeKeys& keys);
/// Throws unless the node is this file's own. `verb` is such as "renamed".
void RequireOwn(const SceneNode& node, std::string_view verb);
/// Throws if the prefab is missing or broken, or if it holds the scene's own file.
std::shared_ptr<const ExpandedFile> PrefabFor(const SceneDocument& scene, std::string_view path);

/// Adds each <Node> under a name of its own, in the file's indentation. References among them stay among them.
NodeKeys InsertNodes(SceneDocument& scene, std::string_view label,
                     const std::vector<std::pair<Place, std::string>>& nodes);
/// Without the digits that only float arithmetic put there.
float Tidied(float value);
inline Vec2 Tidied(Vec2 value) { return {Tidied(value.x), Tidied(value.y)}; }

} // namespace pinion::editor
