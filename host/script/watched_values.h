#pragma once

#include "core/function_ref.h"
#include "script/script.h"

// The values that scripts hold, as plain numbers, for a tool that watches a game for changes.
namespace pinion::script {

struct WatchedValue {
    enum class Scale : uint8_t {
        Count, ///< an integer, an enum, a bool, or the size of a container
        Real,
        Label, ///< a hash of text, which can only be told from another
    };

    /// A hash of the names and indices that lead to it, and the same without the indices.
    uint64_t path = 0;
    uint64_t field = 0;
    double value = 0;
    Scale scale = Scale::Count;
};

/// Visits the fields of a script, or the globals if it is null, with what their objects and containers hold. It stops
/// at other scripts, and after a few levels and a few thousand values. It allocates nothing.
void EachWatchedValue(const World& world, const Script* script, FunctionRef<void(const WatchedValue&)> visit);

/// Joins two hashes, in order.
inline uint64_t JoinHashes(uint64_t first, uint64_t second) {
    const uint64_t mixed = (first * 0xBF58476D1CE4E5B9ULL + second + 1) * 0x9E3779B97F4A7C15ULL;
    return mixed ^ (mixed >> 31U);
}
/// A hash, as a number that a double holds exactly.
inline double LabelOf(uint64_t hash) { return static_cast<double>(hash >> 12U); }

} // namespace pinion::script
