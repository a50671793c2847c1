#include "core/hasher.h"

#include <xxhash.h>

#include <algorithm>
#include <bit>

namespace pinion {
namespace {

static_assert(std::endian::native == std::endian::little, "the hash reads numbers as they lie in memory");

constexpr uint32_t kSignBit = 0x80000000;

uint32_t WordAt(const char* bytes) {
    uint32_t word = 0;
    std::memcpy(&word, bytes, sizeof word);
    return word;
}

// Arithmetic makes one NaN for float and one for double, apart from the sign, and a script can make no other. So no
// type is needed to find them. The price is that two pairs of the four billion ints hash alike.
bool IsTopOfNan(uint32_t word) { return (word & ~kSignBit) == 0x7FC00000 || (word & ~kSignBit) == 0x7FF80000; }

} // namespace

uint64_t HashBytes(const void* data, size_t size) { return XXH3_64bits(data, size); }

std::pair<size_t, size_t> Hasher::Part(size_t count, size_t most) const {
    if (count <= most || !IsSampling()) return {0, count};
    const size_t first = static_cast<size_t>(turn_) % ((count + most - 1) / most) * most;
    return {first, std::min(first + most, count)};
}

void Hasher::AddBytes(const void* data, size_t size) {
    const char* bytes = static_cast<const char*>(data);
    if (constexpr size_t kMostSampled = size_t{64} << 10U; size > kMostSampled) {
        const auto [first, end] = Part(size, kMostSampled);
        bytes += first;
        size = end - first;
    }
    size_t start = 0;
    for (size_t at = 0; at + sizeof(uint32_t) <= size; at += sizeof(uint32_t)) {
        if (!IsTopOfNan(WordAt(bytes + at))) continue;
        AddWord(Digest(bytes + start, at - start));
        AddWord(WordAt(bytes + at) & ~kSignBit);
        start = at + sizeof(uint32_t);
    }
    AddWord(Digest(bytes + start, size - start));
}

void Hasher::BeginTrace(NodeId node, std::string_view owner, std::string_view field) {
    std::string name(owner);
    if (!owner.empty() && !field.empty()) name += '.';
    name += field;
    trace_->push_back({node, std::move(name), 0});
}

} // namespace pinion
