#include "core/hasher.h"

#include <xxhash.h>

namespace pinion {

uint64_t HashBytes(const void* data, size_t size) { return XXH3_64bits(data, size); }

void Hasher::BeginTrace(NodeId node, std::string_view owner, std::string_view field) {
    std::string name(owner);
    if (!owner.empty() && !field.empty()) name += '.';
    name += field;
    trace_->push_back({node, std::move(name), 0});
}

} // namespace pinion
