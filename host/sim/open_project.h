#pragma once

#include "content/library.h"
#include "content/project.h"
#include "sim/engine.h"

#include <optional>

namespace pinion {

/// What a reload replaced.
struct Replaced {
    /// Keeps the oldest version of each file, and for a prefab the newest too.
    void Add(const Replaced& later);

    std::vector<PrefabChange> prefabs;
    AssetVersions assets;
};

/// The project's code and content between two reloads. A snapshot keeps its edition alive, so the past can be simulated
/// again exactly as it was, and then be carried forward through the editions that followed.
struct Edition {
    /// By all the editions that followed.
    Replaced ReplacedSince() const;

    int number = 0;
    std::shared_ptr<script::Program> program;
    /// As in WorldSettings, with an empty name for one that has been deleted.
    std::vector<Name> actions = {};
    /// By the next edition.
    Replaced replaced = {};
    std::shared_ptr<Edition> next = {};
    /// An estimate for the code and the assets that the next edition has replaced.
    size_t memoryUsed = 0;
};

/// A project's files, read and compiled: what all its games share. Playing a Game changes none of it.
class OpenProject {
public:
    /// Throws an Error when project.xml is missing or wrong. The engine and the diagnostics must outlive it.
    OpenProject(const Engine& usedEngine, const std::string& folder, Diagnostics& sink,
                ProjectErrors errors = ProjectErrors::Refuse);

    /// project.xml as it is on disk, with any input actions that migration adds. Throws an Error if it is wrong.
    Project ReadProjectFile(ProjectErrors errors = ProjectErrors::Refuse) const;
    /// Compiles every script as it is on disk, and those in tests/ only if asked. Null when there are errors.
    std::shared_ptr<script::Program> CompileScripts(bool withTests);
    /// Whether CompileScripts(false) would be quick now. If not, its work goes on in the background, so ask again
    /// later.
    bool PrepareScripts();
    /// What is being prepared may be out of date.
    void NoteSavedFiles() { savedSincePreparing_ = true; }
    /// Makes a newer edition the current one. With no `actions`, it has those of the last.
    void Publish(std::shared_ptr<script::Program> program, Replaced replaced = {}, std::vector<Name> actions = {});
    /// Compiles and publishes. False when there are errors.
    bool Compile(bool withTests);
    /// Null until scripts have compiled.
    const std::shared_ptr<Edition>& Current() const { return current_; }
    /// Of the files that can affect play.
    uint64_t ContentHash() const;

    const Engine& engine;
    Diagnostics& diagnostics;
    Library library;
    Project project;
    /// For a project that will be compiled again after edits. Otherwise null.
    std::unique_ptr<script::CompileCache> compileCache;

private:
    /// Nothing if a file cannot be read.
    std::optional<std::vector<script::SourceFile>> ReadScripts(bool withTests, Diagnostics& problems) const;

    std::unique_ptr<script::BackgroundCompile> prepared_;
    bool savedSincePreparing_ = false;
    std::shared_ptr<Edition> current_;
};

bool IsScriptFile(std::string_view path);

} // namespace pinion
