#include "editor/model/tree/scene_tree.h"

#include <algorithm>

namespace pinion::editor {

std::string_view SceneNode::Label() const {
    if (!data->name.Empty()) return data->name.View();
    const std::string_view file = prefab.View().substr(prefab.View().find_last_of("/\\") + 1);
    return file.empty() ? "Node" : file.substr(0, file.rfind('.'));
}

const ComponentTemplate& SceneNode::ComponentAt(int component) const {
    if (component < 0 || component >= std::ssize(data->components)) Fail("{} no longer has that component", Label());
    return data->components[static_cast<size_t>(component)];
}

const XmlElement* SceneNode::ElementOf(int component) const {
    if (component == kNodeItself) return element;
    const SourcePosition position = ComponentAt(component).position;
    if (element == nullptr) return nullptr;
    const auto found = std::ranges::find(element->children, position, &XmlElement::position);
    return found == element->children.end() ? nullptr : &*found;
}

const SceneNode* SceneTree::Find(NodeKey key) const {
    const auto found = indices.find(key);
    return found == indices.end() ? nullptr : &At(found->second);
}

const SceneNode& SceneTree::At(NodeKey key) const {
    const SceneNode* node = Find(key);
    if (node == nullptr) Fail("that node is no longer in the file");
    return *node;
}

bool SceneTree::IsWithin(const SceneNode& node, const SceneNode& ancestor) const {
    const SceneNode* above = &node;
    while (above != nullptr && above != &ancestor) above = Parent(*above);
    return above != nullptr;
}

const SceneNode* SceneTree::ChildNamed(const SceneNode* parent, std::string_view name) const {
    const auto keyOf = [](int above, Name own) { return own.Hash() + static_cast<uint64_t>(above); };
    const auto find = [&](int above, Name own) -> const SceneNode* {
        for (auto [each, end] = named_.equal_range(keyOf(above, own)); each != end; ++each) {
            if (At(each->second).parent == above && At(each->second).data->name == own) return &At(each->second);
        }
        return nullptr;
    };
    if (named_.empty()) {
        named_.reserve(nodes.size());
        for (const SceneNode& node : nodes) {
            if (find(node.parent, node.data->name) == nullptr)
                named_.emplace(keyOf(node.parent, node.data->name), IndexOf(node));
        }
    }
    return find(parent != nullptr ? IndexOf(*parent) : -1, Name(name));
}

const SceneNode* SceneTree::Follow(const SceneNode* from, std::string_view path) const {
    if (path.empty()) return nullptr;
    const SceneNode* node = path[0] == '/' || path[0] == '\\' ? nullptr : from;
    while (!path.empty()) {
        const std::string_view part = path.substr(0, path.find_first_of("/\\"));
        path.remove_prefix(std::min(part.size() + 1, path.size()));
        if (part == "..") {
            if (node == nullptr) return nullptr;
            node = Parent(*node);
        } else if (!part.empty() && part != ".") {
            node = ChildNamed(node, part);
            if (node == nullptr) return nullptr;
        }
    }
    return node;
}

std::string SceneTree::PathBetween(const SceneNode* from, const SceneNode& to) const {
    std::string path;
    const SceneNode* common = from;
    for (; common != nullptr && !IsWithin(to, *common); common = Parent(*common)) path += "../";
    const size_t descent = path.size();
    for (const SceneNode* node = &to; node != common; node = Parent(*node)) {
        const std::string_view name = node->data->name.View();
        if (Follow(Parent(*node), name) != node) {
            Fail("a reference to {} needs a path to it; first give {} a name that no sibling has", to.Label(),
                 node == &to ? "it" : "each node above it");
        }
        path.insert(descent, "/").insert(descent, name);
    }
    if (path.empty()) return ".";
    path.pop_back();
    return from == nullptr ? '/' + path : path;
}

Transform SceneTree::WorldTransform(const SceneNode* node) const {
    if (node == nullptr) return {};
    const NodeTemplate& data = *node->data;
    return WorldTransform(Parent(*node)) * Transform::From(data.position, Direction(data.rotation), data.scale);
}

const SceneNode* SceneTree::NodeAt(SourcePosition position) const {
    if (position.file != expanded.file || position.line == 0) return nullptr;
    const auto orderOf = [](SourcePosition place) {
        return std::pair(place.line, place.column == 0 ? INT32_MAX : place.column);
    };
    const SceneNode* found = nullptr;
    std::pair<int, int> closest;
    const auto consider = [&](const SceneNode& node, const XmlElement& element) {
        const std::pair<int, int> start = orderOf(element.position);
        if (start > orderOf(position) || start <= closest) return;
        closest = start;
        found = &node;
    };
    for (const SceneNode& node : nodes) {
        if (node.element == nullptr) continue;
        consider(node, *node.element);
        for (const XmlElement& child : node.element->children) {
            if (!child.Is("Node")) consider(node, child);
        }
    }
    return found;
}

std::optional<int> FindChildIn(const ExpandedFile& file, int parent, Name name, int ordinal) {
    for (size_t i = 0; i < file.nodes.size(); i++) {
        const NodeTemplate& node = file.nodes[i];
        if (node.parent == parent && node.name == name && !file.origins[i].isMapObject && ordinal-- == 0)
            return static_cast<int>(i);
    }
    return {};
}

} // namespace pinion::editor
