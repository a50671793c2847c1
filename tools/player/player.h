#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace pinion {

/// The flags of `pinion run`.
struct RunOptions {
    std::string folder = ".";
    std::string scene;
    std::string input;
    std::string record;
    std::string replay;
    std::string saveFolder;
    std::string screenshot;
    std::optional<int64_t> steps;
    std::optional<int64_t> seed;
    bool headless = false;
    bool stats = false;
    bool noRewind = false;
    bool noJit = false;
};

/// Plays a project until it ends, and gives the exit status.
int Play(const RunOptions& options);

} // namespace pinion
