#pragma once

#include <cstdint>

namespace pinion {

/// A World::Resource. A service's method whose cost grows with the scene adds to it, and the script that called is
/// charged that much. One unit is about one iteration of a script's loop.
struct QueryWork {
    int64_t units = 0;
};

} // namespace pinion
