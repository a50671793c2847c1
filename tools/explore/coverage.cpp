#include "explore/coverage.h"

#include "core/hasher.h"
#include "core/parse.h"
#include "core/text.h"
#include "os/paths.h"
#include "view/shapes.h"

#include <algorithm>
#include <cmath>

namespace pinion::explore {
namespace {

constexpr std::string_view kCoverageHeading = "PinionCoverage 1\n";

constexpr Color kWentColor{0.1F, 0.75F, 1, 0.3F};
constexpr Color kDiedColor{1, 0.15F, 0.15F, 1};
constexpr Color kPathColor{1, 0.92F, 0.2F, 1};
constexpr Color kMissedColor{1, 1, 1, 1};
constexpr Color kFaultColor{1, 0.3F, 1, 1};
constexpr Color kEdgeColor{0, 0, 0, 0.8F};

void WritePoints(std::string& text, std::string_view word, const std::vector<Vec2>& points) {
    text += word;
    for (const Vec2 point : points) text += fmt::format(" {:.2f} {:.2f}", point.x, point.y);
    text += '\n';
}

std::vector<Vec2> ReadPointList(std::string_view words) {
    std::vector<Vec2> points;
    for (std::string_view x = TakeWord(words); !x.empty(); x = TakeWord(words))
        points.push_back({ParseFloat(x), ParseFloat(TakeWord(words))});
    return points;
}

} // namespace

std::string FolderOfFindings(const std::string& projectRoot) {
    return fmt::format("{}/pinion/explore/{:016x}", os::StateFolder(), HashText(projectRoot));
}

std::string CoveragePath(const std::string& projectRoot) { return FolderOfFindings(projectRoot) + "/coverage"; }

std::string WriteCoverage(const std::vector<SceneCoverage>& scenes) {
    std::string text(kCoverageHeading);
    for (const SceneCoverage& scene : scenes) {
        text += fmt::format("scene {}\ngrain {}\n", scene.scene, FormatFloat(scene.grain));
        WritePoints(text, "went", scene.went);
        WritePoints(text, "died", scene.died);
        WritePoints(text, "missed", scene.missed);
        WritePoints(text, "faults", scene.faults);
        for (const std::vector<Vec2>& line : scene.path) WritePoints(text, "path", line);
    }
    return text;
}

std::vector<SceneCoverage> ReadCoverage(std::string_view text) {
    if (!text.starts_with(kCoverageHeading)) return {};
    std::vector<SceneCoverage> scenes;
    try {
        while (!text.empty()) {
            std::string_view line = text.substr(0, text.find('\n'));
            text.remove_prefix(std::min(line.size() + 1, text.size()));
            const std::string_view word = TakeWord(line);
            if (word == "scene") scenes.push_back({std::string(Trim(line))});
            if (scenes.empty()) continue;
            SceneCoverage& scene = scenes.back();
            if (word == "grain") scene.grain = ParseFloatBetween(Trim(line), 1e-6F, 1e6F);
            if (word == "went") scene.went = ReadPointList(line);
            if (word == "died") scene.died = ReadPointList(line);
            if (word == "missed") scene.missed = ReadPointList(line);
            if (word == "faults") scene.faults = ReadPointList(line);
            if (word == "path") scene.path.push_back(ReadPointList(line));
        }
    } catch (const Error&) {
        return {};
    }
    return scenes;
}

void AddCoverage(DrawList& list, const SceneCoverage& coverage) {
    // Widths are in pixels of the game's screen, which may be enlarged.
    const float pixel = 1 / list.viewport.scale;
    const float metres = pixel / list.pixelsPerMetre;
    const float grain = coverage.grain;
    for (const Vec2 point : coverage.went) {
        const Vec2 square{std::floor(point.x / grain + kSquareOffset), std::floor(point.y / grain + kSquareOffset)};
        const Vec2 corner = (square - Vec2{kSquareOffset, kSquareOffset}) * grain;
        AddBox(list, kOverWorld, {corner, corner + Vec2{grain, grain}}, kWentColor);
    }
    for (const std::vector<Vec2>& line : coverage.path) {
        AddPolyline(list, kOverWorld, line, kEdgeColor, 4 * pixel);
        AddPolyline(list, kOverWorld, line, kPathColor, 2 * pixel);
    }
    for (const Vec2 point : coverage.died) {
        for (const Vec2 arm : {Vec2{4, 4} * metres, Vec2{4, -4} * metres})
            AddLine(list, kOverWorld, point - arm, point + arm, kDiedColor, 2 * pixel);
    }
    const auto ring = [&](const std::vector<Vec2>& points, float radius, Color color) {
        for (const Vec2 point : points) {
            AddCircleOutline(list, kOverWorld, point, radius * metres, kEdgeColor, 5 * pixel);
            AddCircleOutline(list, kOverWorld, point, radius * metres, color, 2.5F * pixel);
        }
    };
    ring(coverage.missed, 10, kMissedColor);
    ring(coverage.faults, 14, kFaultColor);
}

void AddCoverageLegend(DrawList& list, Vec2 corner) {
    constexpr float kSize = 14;
    for (auto [text, color] : {std::pair<std::string_view, Color>{"went", kWentColor},
                               {"died", kDiedColor},
                               {"won", kPathColor},
                               {"not reached", kMissedColor},
                               {"fault", kFaultColor}}) {
        color.a = 1;
        AddBox(list, kOverlay, {corner + Vec2{0, 4}, corner + Vec2{10, 14}}, color);
        AddText(list, kOverlay, corner + Vec2{15, 0}, text, {}, kSize);
        corner.x += 34 + static_cast<float>(text.size()) * kSize * 0.55F;
    }
}

} // namespace pinion::explore
