#include "editor/selection.h"

namespace pinion::editor {

void Selection::Set(const std::vector<NodeKey>& keys) {
    if (keys == keys_) return;
    keys_.clear();
    members_.clear();
    for (const NodeKey key : keys) {
        if (key != NodeKey::None && members_.insert(key).second) keys_.push_back(key);
    }
    revision_++;
}

void Selection::Toggle(NodeKey key) {
    std::vector<NodeKey> keys = keys_;
    if (std::erase(keys, key) == 0) keys.push_back(key);
    Set(keys);
}

void Selection::Prune(const SceneTree& tree) {
    std::vector<NodeKey> keys = keys_;
    std::erase_if(keys, [&](NodeKey key) { return tree.Find(key) == nullptr; });
    Set(keys);
}

std::vector<NodeKey> Selection::Topmost(const SceneTree& tree) const {
    std::vector<NodeKey> topmost;
    for (const SceneNode& node : tree.nodes) {
        if (!Has(node.key)) continue;
        const SceneNode* above = tree.Parent(node);
        while (above != nullptr && !Has(above->key)) above = tree.Parent(*above);
        if (above == nullptr) topmost.push_back(node.key);
    }
    return topmost;
}

} // namespace pinion::editor
