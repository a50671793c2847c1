// Names, tags and groups, and finding nodes by them.
#include "core/text.h"
#include "world/node_tree.h"

namespace pinion {

void NodeTree::SetName(NodeId node, Name name) {
    RequireAlive(node);
    infos_[node.index].name = name;
    byName_.Rename(node.index, Pose(node).parent, name);
}

void NodeTree::SetTag(NodeId node, Name tag) {
    RequireAlive(node);
    NodeInfo& info = infos_[node.index];
    byTag_.Remove(info.tag.View(), info.serial);
    info.tag = tag;
    byTag_.Add(tag.View(), node, info.serial);
}

void NodeTree::SetGroups(NodeId node, Name groups) {
    RequireAlive(node);
    LeaveGroups(node);
    infos_[node.index].groups = groups;
    JoinGroups(node);
}

void NodeTree::JoinGroups(NodeId node) {
    for (std::string_view rest = Info(node).groups.View(); !rest.empty();)
        byGroup_.Add(TakeWord(rest), node, Info(node).serial);
}

void NodeTree::LeaveGroups(NodeId node) {
    for (std::string_view rest = Info(node).groups.View(); !rest.empty();)
        byGroup_.Remove(TakeWord(rest), Info(node).serial);
}

bool NodeTree::IsInGroup(NodeId node, std::string_view group) const { return HasWord(Info(node).groups.View(), group); }

void NodeTree::AddToGroup(NodeId node, std::string_view group) {
    if (!HasWord(group, group)) Fail("Node.AddToGroup: a group's name is one word, not '{}'", group);
    if (IsInGroup(node, group)) return;
    groupText_.assign(Info(node).groups.View());
    groupText_.append(groupText_.empty() ? "" : " ").append(group);
    SetGroups(node, Name::MadeUp(groupText_));
}

void NodeTree::RemoveFromGroup(NodeId node, std::string_view group) {
    groupText_.clear();
    std::string_view rest = Info(node).groups.View();
    for (std::string_view word = TakeWord(rest); !word.empty(); word = TakeWord(rest)) {
        if (word != group) groupText_.append(groupText_.empty() ? "" : " ").append(word);
    }
    SetGroups(node, Name::MadeUp(groupText_));
}

void NodeTree::IndexNames() {
    byName_.Reset(poses_.size());
    for (NodeId node = FirstChild({}); node; node = NextUnder({}, node))
        byName_.Append(node.index, Pose(node).parent, Info(node).name);
}

void NodeTree::IndexLabels() {
    byTag_.Clear();
    byGroup_.Clear();
    for (const NodeId node : order_) {
        if (!Pose(node).alive) continue;
        byTag_.Add(Info(node).tag.View(), node, Info(node).serial);
        JoinGroups(node);
    }
}

NodeId NodeTree::FindChild(NodeId parent, std::string_view name) const {
    uint32_t slot = byName_.First(parent.index, HashText(name));
    while (slot != 0 && (poses_[slot].parent != parent.index || infos_[slot].name != name)) slot = byName_.Next(slot);
    return IdAt(slot);
}

NodeId NodeTree::Find(NodeId from, std::string_view path) const {
    if (path.empty()) return {};
    NodeId node = path[0] == '/' || path[0] == '\\' ? NodeId{} : from;
    while (!path.empty()) {
        const std::string_view part = path.substr(0, path.find_first_of("/\\"));
        path.remove_prefix(std::min(part.size() + 1, path.size()));
        if (part == "..") {
            if (!node) return {};
            node = Parent(node);
        } else if (!part.empty() && part != ".") {
            node = FindChild(node, part);
            if (!node) return {};
        }
    }
    return node;
}

std::string NodeTree::PathOf(NodeId node) const {
    std::string path;
    for (; node; node = Parent(node)) {
        path.insert(0, Info(node).name.Empty() ? "Node" : Info(node).name.View()).insert(0, 1, '/');
    }
    return path;
}

NodeId NodeTree::Child(NodeId node, int index) const {
    const int count = ChildCount(node);
    if (index < 0 || index >= count) Fail("Node.Child: there is no child {} among {}", index, count);
    const auto distance = [index](const ChildCursor& cursor) { return std::abs(cursor.index - index); };
    ChildCursor at{Info(node).firstChild, 0};
    if (count - 1 - index < index) at = {Info(node).lastChild, count - 1};
    const bool cursorIsHere = cursor_.slot != 0 && poses_[cursor_.slot].parent == node.index;
    if (cursorIsHere && distance(cursor_) < distance(at)) at = cursor_;
    for (; at.index < index; at.index++) at.slot = infos_[at.slot].nextSibling;
    for (; at.index > index; at.index--) at.slot = infos_[at.slot].previousSibling;
    // A loop over a few children inside a loop over many must not take the cursor from it.
    constexpr int kFewChildren = 32;
    if (count > kFewChildren) cursor_ = at;
    return IdAt(at.slot);
}

} // namespace pinion
