#pragma once

#include "content/node_drafts.h"

#include <map>
#include <unordered_map>

namespace pinion::editor {

/// Names a node for as long as its document is open, across edits, undo and redo. As a parent, None is the top.
enum class NodeKey : uint64_t { None = 0 };

/// As a component's index, the node itself.
inline constexpr int kNodeItself = -1;

struct SceneNode {
    NodeKey key = NodeKey::None;
    /// Indices into SceneTree::nodes; -1 at the top.
    int parent = -1;
    std::vector<int> children = {};
    /// What it is, with prefabs and overrides applied, and without what is wrong.
    const NodeTemplate* data = nullptr;
    /// What its prefab makes of it, before this file's overrides. Null outside an instance.
    /// Its components are the first of `data`'s, in the same order.
    const NodeTemplate* base = nullptr;
    /// Null when this file does not mention it.
    const XmlElement* element = nullptr;
    /// The prefab that it is the top of, even if that is missing.
    Name prefab = {};
    /// It comes from inside a prefab. It can be overridden and given children, but not renamed, moved or deleted.
    bool inherited = false;
    /// It comes from a Tiled map, and cannot be edited here.
    bool mapObject = false;

    /// Its name, or else that of its prefab's file, or "Node".
    std::string_view Label() const;
    /// Of a component, or of kNodeItself. Null when this file does not mention it.
    const XmlElement* ElementOf(int component) const;
    const ComponentTemplate& ComponentAt(int component) const;
    int InheritedComponents() const { return base != nullptr ? static_cast<int>(base->components.size()) : 0; }
};

/// A scene or a prefab with its instances expanded.
struct SceneTree {
    /// Ready to instantiate. Its nodes have the same indices as `nodes`.
    ExpandedFile expanded;
    /// Parents first, in the order of the text.
    std::vector<SceneNode> nodes;
    std::vector<int> top;
    std::unordered_map<NodeKey, int> indices;
    /// Keeps each `base` alive.
    std::vector<std::shared_ptr<const ExpandedFile>> prefabs;

    /// Null when it is not there now.
    const SceneNode* Find(NodeKey key) const;
    /// Throws an Error when it is not.
    const SceneNode& At(NodeKey key) const;
    const SceneNode& At(int index) const { return nodes[static_cast<size_t>(index)]; }
    int IndexOf(const SceneNode& node) const { return static_cast<int>(&node - nodes.data()); }
    /// Null at the top.
    const SceneNode* Parent(const SceneNode& node) const { return node.parent < 0 ? nullptr : &At(node.parent); }
    const std::vector<int>& ChildrenOf(const SceneNode* node) const { return node != nullptr ? node->children : top; }
    /// Whether it is `ancestor` or under it.
    bool IsWithin(const SceneNode& node, const SceneNode& ancestor) const;
    /// Follows `Sword`, `../Door` or `/Player` as the game does. From null, a path starts at the top.
    const SceneNode* Follow(const SceneNode* from, std::string_view path) const;
    /// What a node field of `from` holds to mean `to`. Throws if no path leads there, for want of a name of its own.
    std::string PathBetween(const SceneNode* from, const SceneNode& to) const;
    Transform WorldTransform(const SceneNode* node) const;
    /// The innermost node whose element holds this place of the file, for going to a problem. May be null.
    const SceneNode* NodeAt(SourcePosition position) const;

private:
    const SceneNode* ChildNamed(const SceneNode* parent, std::string_view name) const;

    /// The first child of each name, by a hash of the name and its parent's index. Filled when it is first needed.
    mutable std::unordered_multimap<uint64_t, int> named_;
};

/// The index of the child with this name and this ordinal among those of the name, without the objects of maps. A
/// parent of -1 is the top.
std::optional<int> FindChildIn(const ExpandedFile& file, int parent, Name name, int ordinal);
/// The <Node> elements at or under this one that a reader would reach.
size_t CountNodeElements(const XmlElement& element);

/// A tree of the same document, made while the project's other files were as they are now.
struct EarlierTree {
    SceneTree tree;
    XmlDocument xml;
};

/// `keys` has a number for each <Node> element, in the order of the text. Nodes whose text has not changed are taken
/// out of `earlier`, which saves reading them.
SceneTree ExpandScene(Library& library, const XmlDocument& xml, const std::vector<uint64_t>& keys,
                      std::optional<EarlierTree> earlier = {});

} // namespace pinion::editor
