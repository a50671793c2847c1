#pragma once

#include "script/compile.h"

#include <future>

namespace pinion::script {

/// Compile, with the slow part on a thread of its own. That part runs no script and touches no world.
class BackgroundCompile {
public:
    BackgroundCompile(std::vector<SourceFile> sourceFiles, const Registry& registry, Bindings bindings);

    bool Ready() const { return built_.wait_for(std::chrono::seconds(0)) == std::future_status::ready; }
    /// Waits if need be, and gives what Compile would have. Call it once, on the thread that will run the scripts.
    std::shared_ptr<Program> Finish(Diagnostics& diagnostics, Execution execution);

    const std::vector<SourceFile> files;

private:
    Diagnostics problems_;
    /// Last, so that it waits for the thread before anything that the thread uses is gone.
    std::future<std::shared_ptr<Program>> built_;
};

} // namespace pinion::script
