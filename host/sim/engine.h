#pragma once

#include "script/compile.h"

namespace pinion {

/// The component types, and the script API, that projects are opened with.
/// A program with components of its own adds them to the registry before it opens a project.
struct Engine {
    /// With everything that Pinion has built in.
    explicit Engine(script::Bindings scriptBindings, script::Execution scriptExecution = script::Execution::Native);

    Registry registry;
    script::Bindings bindings;
    script::Execution execution;
};

} // namespace pinion
