#pragma once

#include "explore/route_file.h"
#include "explore/stage.h"

namespace pinion::explore {

inline constexpr int64_t kDefaultSeconds = 120;
inline constexpr int64_t kDefaultMegabytes = 1024;
inline constexpr int64_t kFewestMegabytes = 128;

/// The flags of `pinion explore`.
struct Options {
    std::string folder;
    std::string scene;
    std::string goal;
    std::string out;
    std::string map;
    std::string findings;
    std::optional<int64_t> seconds;
    std::optional<int64_t> steps;
    std::optional<int64_t> seed;
    std::optional<int64_t> workers;
    std::optional<int64_t> megabytes;
    bool fresh = false;
    bool thorough = false;
};

/// What the flags, the project's goals and its input files come to.
struct Plan {
    Setup setup;
    /// Input files that once reached the goal from that start, with their paths. That of `--out` comes first.
    std::vector<RouteFile> known;
    std::vector<std::string> knownPaths;
    size_t workers = 1;
    /// The snapshots of one worker, and the archive.
    size_t cacheBytes = 0;
    size_t archiveBytes = 0;
    /// The side of a place, in metres.
    float grid = 1;
};

/// The project must have been compiled with its tests. Throws an Error if it is not plain which goal is meant, or if a
/// file of another kind would be replaced.
Plan MakePlan(OpenProject& project, const Options& options);

} // namespace pinion::explore
