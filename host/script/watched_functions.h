#pragma once

#include "core/diagnostics.h"

#include <optional>

namespace pinion {
class World;
}

// The functions tagged [Goal] and [Progress], which a tool calls between frames.
namespace pinion::script {

/// It serves only the world that it was found in, until that is reloaded.
struct WatchedFunction {
    /// A bool is 0 or 1. Nothing if it threw, which is no error of the game: a node may well be missing from a menu.
    std::optional<double> Call(const World& world);

    Name name;
    SourcePosition position;
    int functionId = 0;
    /// The first exception that it threw.
    std::optional<Diagnostic> failure = {};
};

std::vector<WatchedFunction> ListGoals(const World& world);
std::vector<WatchedFunction> ListProgress(const World& world);
/// Throws an Error that names the nearest one.
WatchedFunction FindGoal(const World& world, std::string_view name);

/// For a thread other than the main one, once it has destroyed its last program.
void EndScriptThread();

} // namespace pinion::script
