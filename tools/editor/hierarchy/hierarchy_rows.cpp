#include "editor/hierarchy/hierarchy_rows.h"

#include "content/template_fields.h"
#include "core/text.h"
#include "editor/widgets/widgets.h"

namespace pinion::editor {
namespace {

bool NodeMatches(const SceneNode& node, std::string_view search) {
    std::string words(node.Label());
    words.append(" ").append(node.data->tag.View());
    for (const ComponentTemplate& component : node.data->components)
        words.append(" ").append(component.type->name).append(" ").append(ScriptClassOf(component));
    return MatchesSearch(words, search);
}

bool IsUnfolded(const OpenScene& scene, const SceneNode& node) {
    constexpr size_t kMostChildrenAtFirst = 20;
    if (node.children.empty()) return false;
    const auto chosen = scene.unfolded.find(node.key);
    if (chosen != scene.unfolded.end()) return chosen->second;
    return node.prefab.Empty() && !node.inherited && node.children.size() <= kMostChildrenAtFirst;
}

} // namespace

std::vector<HierarchyRow> ListRows(const OpenScene& scene, std::string_view search) {
    const SceneTree& tree = scene.document.Tree();
    const bool searching = !Trim(search).empty();
    enum class Match : uint8_t { None, Below, Here };
    std::vector<Match> matches(tree.nodes.size(), searching ? Match::None : Match::Here);
    for (size_t i = matches.size(); searching && i-- > 0;) {
        const SceneNode& node = tree.nodes[i];
        if (NodeMatches(node, search)) matches[i] = Match::Here;
        if (matches[i] != Match::None && node.parent >= 0) matches[static_cast<size_t>(node.parent)] = Match::Below;
    }
    std::vector<HierarchyRow> rows;
    const auto add = [&](const auto& self, const std::vector<int>& nodes, int depth, bool disabled) -> void {
        for (const int index : nodes) {
            const Match match = matches[static_cast<size_t>(index)];
            if (match == Match::None) continue;
            const SceneNode& node = tree.At(index);
            const bool off = disabled || !node.data->enabled;
            const bool unfolded = searching ? !node.children.empty() : IsUnfolded(scene, node);
            rows.push_back({index, depth, unfolded, off || match == Match::Below});
            if (unfolded) self(self, node.children, depth + 1, off);
        }
    };
    add(add, tree.top, 0, false);
    return rows;
}

Place PlaceAtRow(const SceneTree& tree, const HierarchyRow& row, float height) {
    const SceneNode& node = tree.At(row.node);
    const SceneNode* parent = tree.Parent(node);
    const NodeKey parentKey = parent != nullptr ? parent->key : NodeKey::None;
    if (height < 0.25F) return {parentKey, node.key};
    if (height < 0.75F) return {node.key};
    if (row.unfolded) return {node.key, tree.At(node.children.front()).key};
    const std::vector<int>& siblings = tree.ChildrenOf(parent);
    const auto next = std::ranges::find(siblings, row.node) + 1;
    return {parentKey, next != siblings.end() ? tree.At(*next).key : NodeKey::None};
}

} // namespace pinion::editor
