#include "world/label_index.h"

#include <algorithm>

namespace pinion {

void LabelIndex::Add(std::string_view label, NodeId node, uint64_t serial) {
    if (label.empty()) return;
    auto& [sorted, count] = labels_[label];
    if (sorted.capacity() < 2 * (count + 1)) sorted.reserve(4 * (count + 1));
    auto place = std::ranges::lower_bound(sorted, serial, {}, &Member::serial);
    if (place == sorted.end() || place->serial != serial) place = sorted.insert(place, {serial, {}});
    if (!place->node) count++;
    place->node = node;
}

void LabelIndex::Remove(std::string_view label, uint64_t serial) {
    const auto found = label.empty() ? labels_.end() : labels_.find(label);
    if (found == labels_.end()) return;
    auto& [sorted, count] = found->second;
    const auto place = std::ranges::lower_bound(sorted, serial, {}, &Member::serial);
    if (place == sorted.end() || place->serial != serial || !place->node) return;
    place->node = {};
    if (sorted.size() > 2 * --count) std::erase_if(sorted, [](const Member& member) { return !member.node; });
}

void LabelIndex::Clear() {
    for (auto& [label, members] : labels_) {
        members.sorted.clear();
        members.count = 0;
    }
}

void LabelIndex::Each(std::string_view label, FunctionRef<void(NodeId)> visit) const {
    const auto found = labels_.find(label);
    if (found == labels_.end()) return;
    for (const Member& member : found->second.sorted) {
        if (member.node) visit(member.node);
    }
}

} // namespace pinion
