#include "explore/map_picture.h"

#include "contracts/physics_queries.h"
#include "explore/level.h"
#include "explore/moment_cache.h"
#include "platform/renderer.h"
#include "view/parallax.h"
#include "view/shapes.h"
#include "view/ui/layout.h"
#include "view/view.h"

#include <algorithm>
#include <cmath>

namespace pinion::explore {
namespace {

constexpr int kMapWidth = 2048;
constexpr int kTallestSceneOfAMap = 1024;
constexpr int kMapCaptionHeight = 26;
constexpr int kNarrowestSceneOfAMap = 640;
constexpr int kMapGap = 8;
constexpr Pixel kMapPaper{20, 18, 32, 255};

// The tiles, all that was reached or missed, and the solids near that. A wall that reaches the sky is cut off.
Bounds BoundsToShow(World& world, const SceneCoverage& coverage) {
    const Bounds screen = Bounds::Around({}, world.input.ScreenSize / world.settings.pixelsPerUnit / 2);
    const std::optional<Bounds> solids = LevelBounds(world);
    const Bounds level = solids.value_or(screen);
    std::vector<Bounds> parts;
    if (StaticGeometry* tiles = world.Provider<StaticGeometry>()) {
        if (const std::optional<Bounds> extent = tiles->Extent()) parts.push_back(*extent);
    }
    const bool hasTiles = !parts.empty();
    const Bounds limit = level.Grown(coverage.grain * (solids ? 8 : 200));
    for (const std::vector<Vec2>* points : {&coverage.went, &coverage.died, &coverage.missed, &coverage.faults}) {
        for (const Vec2 point : *points) {
            if (limit.Contains(point)) parts.push_back({point, point});
        }
    }
    Bounds seen = parts.empty() ? level : parts[0];
    for (const Bounds& part : parts) seen = seen.Joined(part);
    const Bounds around = seen.Grown(std::max(Length(seen.Size()), coverage.grain * 40));
    if (!hasTiles) seen = seen.Joined({Max(level.min, around.min), Min(level.max, around.max)});
    return seen.Grown(coverage.grain * 2);
}

// It spoils the world, which is put back before it is played again.
void HideWhatFollowsTheCamera(World& world) {
    std::vector<NodeId> hidden;
    for (const Parallax& parallax : world.Each<Parallax>()) hidden.push_back(parallax.node);
    const auto transformOf = [&](NodeId node) { return world.WorldTransform(node); };
    for (const PlacedWidget& placed : LayOutWidgets(world, world.input.ScreenSize, transformOf)) {
        if (placed.order.space != Space::World) placed.widget->Visible = false;
    }
    for (const NodeId node : hidden) {
        if (world.Alive(node)) world.SetEnabled(node, false);
    }
}

Picture DrawSceneOfMap(World& world, Renderer& renderer, const SceneCoverage& coverage, int tallest) {
    HideWhatFollowsTheCamera(world);
    const Bounds bounds = BoundsToShow(world, coverage);
    const float scale = std::min({kMapWidth / bounds.Size().x, static_cast<float>(tallest) / bounds.Size().y,
                                  std::max(world.settings.pixelsPerUnit, 15 / coverage.grain)});
    const Vec2 size{std::clamp<float>(std::floor(bounds.Size().x * scale), kNarrowestSceneOfAMap, kMapWidth),
                    std::floor(bounds.Size().y * scale) + kMapCaptionHeight};
    const Vec2 center = bounds.Center() - Vec2{0, kMapCaptionHeight / scale / 2};
    DrawList list;
    BuildDrawList(world, FitViewport(size), list, &renderer, CameraView{center, scale / world.settings.pixelsPerUnit});
    AddBox(list, kOverWorld, Bounds::Around(center, size / scale), {0, 0, 0, 0.25F});
    // A solid may have no picture.
    world.Provider<PhysicsQueries>()->EachShape(bounds, {}, [&](const WorldShape& shape) {
        std::vector<Vec2> corners;
        for (const Vec2 point : shape.convex.Points()) corners.push_back(shape.convex.origin + point);
        if (corners.size() > 2) AddPolygon(list, kOverWorld, corners, {1, 1, 1, 0.16F});
        if (corners.size() == 2) AddLine(list, kOverWorld, corners[0], corners[1], {1, 1, 1, 0.5F});
        if (corners.size() == 1) AddDisc(list, kOverWorld, corners[0], shape.convex.radius, {1, 1, 1, 0.16F});
    });
    AddCoverage(list, coverage);
    AddBox(list, kOverlay, {{}, {size.x, kMapCaptionHeight}}, {0.08F, 0.07F, 0.125F, 1});
    AddText(list, kOverlay, {6, 4}, coverage.scene, {}, 14);
    AddCoverageLegend(list, {size.x - 380, 4});
    return renderer.CaptureInSoftware(list);
}

// In rows, from the top left. Those that a picture has no room for are left out.
Picture JoinScenesOfMap(const std::vector<Picture>& pictures) {
    std::vector<std::pair<int, int>> corners;
    int width = 1;
    int height = 1;
    int x = 0;
    int y = 0;
    for (const Picture& picture : pictures) {
        if (x > 0 && x + picture.width > kMapWidth) {
            x = 0;
            y = height + kMapGap;
        }
        if (y + picture.height > kMaxPictureSide) break;
        corners.emplace_back(x, y);
        width = std::max(width, x + picture.width);
        height = std::max(height, y + picture.height);
        x += picture.width + kMapGap;
    }
    Picture map(width, height, kMapPaper);
    for (size_t i = 0; i < corners.size(); i++) {
        for (int row = 0; row < pictures[i].height; row++)
            std::copy_n(&pictures[i].At(0, row), pictures[i].width, &map.At(corners[i].first, corners[i].second + row));
    }
    return map;
}

} // namespace

Picture DrawMap(OpenProject& project, const Setup& setup, const std::vector<std::pair<SceneCoverage, Trail>>& scenes) {
    Stage stage(project, {setup.scene, setup.seed});
    MomentCache moments(stage, size_t{16} << 20U);
    Renderer renderer(stage.game.library, project.diagnostics);
    const int share = kMaxPictureSide / std::max(static_cast<int>(scenes.size()), 1) - kMapCaptionHeight - kMapGap;
    std::vector<Picture> pictures;
    pictures.reserve(scenes.size());
    for (const auto& [coverage, entrance] : scenes) {
        moments.GoTo(entrance);
        pictures.push_back(
            DrawSceneOfMap(stage.GetWorld(), renderer, coverage, std::clamp(share, 64, kTallestSceneOfAMap)));
    }
    return JoinScenesOfMap(pictures);
}

} // namespace pinion::explore
