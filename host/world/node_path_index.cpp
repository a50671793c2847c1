#include "world/node_path_index.h"

#include "world/node_path.h"

#include <algorithm>
#include <tuple>

namespace pinion {

namespace {

class NodePathIndex {
public:
    NodeId FindChild(const NodeTree& tree, NodeId parent, std::string_view name);
    /// Keeps its memory.
    void Forget();

    int scopes = 0;

private:
    struct Entry {
        uint32_t parent;
        uint64_t nameHash;
        uint32_t place;
        NodeId node;
    };

    void Build(const NodeTree& tree);

    std::vector<Entry> entries_;
    size_t siblingsWalked_ = 0;
    /// A node that is made later is not among the entries.
    uint64_t builtAtSerial_ = 0;
};

void NodePathIndex::Forget() {
    entries_.clear();
    siblingsWalked_ = 0;
    builtAtSerial_ = 0;
}

NodeId NodePathIndex::FindChild(const NodeTree& tree, NodeId parent, std::string_view name) {
    // By then the walks have cost about as much as sorting will.
    constexpr size_t kWalksOfTheWholeTree = 32;
    if (builtAtSerial_ != tree.NextSerial() && siblingsWalked_ > kWalksOfTheWholeTree * tree.SlotCount()) Build(tree);
    if (builtAtSerial_ != tree.NextSerial()) {
        NodeId child = tree.FirstChild(parent);
        for (; child && tree.Info(child).name != name; child = tree.NextSibling(child)) siblingsWalked_++;
        return child;
    }
    const std::pair wanted(parent.index, HashText(name));
    const auto keyOf = [](const Entry& entry) { return std::pair(entry.parent, entry.nameHash); };
    auto entry = std::ranges::lower_bound(entries_, wanted, {}, keyOf);
    for (; entry != entries_.end() && keyOf(*entry) == wanted; ++entry) {
        if (tree.Alive(entry->node) && tree.Info(entry->node).name == name) return entry->node;
    }
    return {};
}

void NodePathIndex::Build(const NodeTree& tree) {
    Forget();
    for (NodeId node = tree.FirstChild({}); node; node = tree.NextUnder({}, node)) {
        entries_.push_back(
            {tree.Parent(node).index, tree.Info(node).name.Hash(), static_cast<uint32_t>(entries_.size()), node});
    }
    std::sort(entries_.begin(), entries_.end(), [](const Entry& a, const Entry& b) {
        return std::tie(a.parent, a.nameHash, a.place) < std::tie(b.parent, b.nameHash, b.place);
    });
    builtAtSerial_ = tree.NextSerial();
}

} // namespace

NodeIndexScope::NodeIndexScope(World& world) : world_(world) { world.Resource<NodePathIndex>().scopes++; }

NodeIndexScope::~NodeIndexScope() {
    if (--world_.Provider<NodePathIndex>()->scopes == 0) ForgetNodeIndex(world_);
}

NodeId FindNode(const World& world, NodeId from, std::string_view path) {
    NodePathIndex* index = world.Provider<NodePathIndex>();
    if (index == nullptr || index->scopes == 0) return world.Find(from, path);
    return FollowNodePath(world, from, path,
                          [&](NodeId parent, std::string_view name) { return index->FindChild(world, parent, name); });
}

void ForgetNodeIndex(const World& world) {
    if (NodePathIndex* index = world.Provider<NodePathIndex>()) index->Forget();
}

} // namespace pinion
