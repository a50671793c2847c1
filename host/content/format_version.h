#pragma once

#include "core/diagnostics.h"

namespace pinion {

/// Throws an Error for a file from a later release.
inline void RefuseNewerVersion(int64_t version, int newest, SourcePosition position = {}) {
    if (version <= newest) return;
    FailAt(position, "this file has Version {}, but this Pinion reads up to {}; use a newer Pinion", version, newest);
}

} // namespace pinion
