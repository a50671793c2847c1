#pragma once

#include "sim/game.h"
#include "support/temp_folder.h"

namespace pinion::fuzz {

/// The small project that has one of everything that saves, bindings, replays and migrations can name.
inline constexpr std::string_view kFuzzGame = "tests/fuzz/game";

const Engine& FuzzEngine();

/// A copy of one of the repository's projects, compiled once, that inputs are written into.
class Workbench {
public:
    explicit Workbench(std::string_view repositoryFolder);

    /// Forgets the last input's files and problems.
    void BeginInput();
    /// Writes a file under a new name, so that the files it uses can stay loaded. Gives its path.
    std::string Put(std::string_view prefix, std::string_view extension, std::string_view bytes);
    /// Starts the scene, if it can, and plays it.
    void PlayScene(const std::string& path, int frames);
    OpenProject& Project() const { return *project_; }

    test::TempFolder folder;
    Diagnostics diagnostics;

private:
    std::unique_ptr<OpenProject> project_;
    std::vector<std::string> files_;
    int filesLoaded_ = 0;
};

/// Runs some frames, draws one, and checks that a snapshot of the result restores.
void PlayAndDraw(Game& game, int frames);

} // namespace pinion::fuzz
