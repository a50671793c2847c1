#pragma once

#include "view/draw_list.h"

// What the last exploring of a project saw, for the map and the editor.
namespace pinion::explore {

/// The squares of a grid lie this part of a side off the whole numbers, on which things come to rest.
inline constexpr float kSquareOffset = 0.13F;

struct SceneCoverage {
    std::string scene;
    /// The side of the square that each point of `went` stands for.
    float grain = 1;
    std::vector<Vec2> went = {};
    std::vector<Vec2> died = {};
    /// The winning path, broken where the player jumps from one place to another.
    std::vector<std::vector<Vec2>> path = {};
    /// Pickups and checkpoints that were never reached, and the other findings.
    std::vector<Vec2> missed = {};
    std::vector<Vec2> faults = {};
};

/// In the user's state folder. It holds the coverage, and by default the replays of findings.
std::string FolderOfFindings(const std::string& projectRoot);
std::string CoveragePath(const std::string& projectRoot);

std::string WriteCoverage(const std::vector<SceneCoverage>& scenes);
/// Empty for text that this release did not write, since exploring makes it anew.
std::vector<SceneCoverage> ReadCoverage(std::string_view text);

/// Over the world of a list that has its camera.
void AddCoverage(DrawList& list, const SceneCoverage& coverage);
/// What the colours mean, in one line from this point of the window.
void AddCoverageLegend(DrawList& list, Vec2 corner);

} // namespace pinion::explore
