#pragma once

#include "sim/testing/test_driver.h"

namespace pinion {

/// Plays something from its start in a new game, calling the watcher after each frame. Gives its failure, if any.
using WatchedRun = FunctionRef<std::optional<Diagnostic>(const FrameWatcher&)>;

/// Runs it twice, and again with detours: at several frames it plays ahead with other input and restores.
/// Gives an error at `subject` that names the first frame, node and field that differ.
/// With `everyFrame` it takes a detour after each frame, as a match does when every guess at the input is wrong.
std::optional<Diagnostic> CheckDeterminism(WatchedRun run, SourcePosition subject, bool everyFrame = false);

/// Input as a restless player gives it: each action is held and let go for a while at a time.
void StirInput(FrameInput& input, size_t actionCount, Random& random, int players = 1);

} // namespace pinion
