#pragma once

#include "sim/engine.h"

namespace pinion::test {

/// Script that calls everything bound, as AngelScript's own registry lists it. It needs edges/values.as.
struct ApiCalls {
    /// Statements, each of which makes one call with values from the `Of_T()` functions.
    std::vector<std::string> calls;
    /// The `Of_T()` of components, enums and arrays.
    std::string makers;
};

ApiCalls ListApiCalls(const Engine& engine);

} // namespace pinion::test
