#pragma once

#include "cli/console.h"

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace pinion {

class Folder;
class OpenProject;
class Registry;
class RunMonitor;

/// Gives the files saved since the last call, as paths from the project's root. Waits this long for one, at most.
using SavedFiles = std::function<std::vector<std::string>(double seconds)>;

/// Warns of the files that the game has read. Called between frames, and with `last` at the end.
using FileReview = std::function<void(const OpenProject& project, Diagnostics& diagnostics, bool last)>;

/// The flags for playing online.
struct OnlineFlags {
    bool AsksForMatch() const { return !host.empty() || !join.empty(); }

    std::string host;
    std::string join;
    std::string password;
    std::optional<int64_t> players;
    std::optional<int64_t> lag;
    std::optional<int64_t> loss;
    std::optional<int64_t> speed;
};

/// The flags of `pinion run`, and what the program around a run plugs into it.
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
    OnlineFlags online;

    /// False in a shipped game: no keys but F11, and no overlay of problems.
    bool developing = true;
    /// Whether a script's error leaves a replay in the save folder.
    bool errorReplays = true;
    /// For a program with components of its own. Called before the project is opened.
    std::function<void(Registry& registry)> addComponents;
    /// Called once with the project's root; `WatchFolder` is the usual one. Without it nothing reloads.
    std::function<SavedFiles(const std::string& root)> watch;
    /// Called once, before the project is opened.
    std::function<FileReview(const Folder& folder, const Registry& registry)> reviewFiles;
    std::function<void(std::string_view line)> print = cli::PrintLine;
    std::function<void(const Diagnostic& problem)> report = cli::PrintProblem;
    /// It must outlive the run.
    RunMonitor* monitor = nullptr;
};

/// Plays a project until it ends, and gives the exit status.
int Play(const RunOptions& options);

} // namespace pinion
