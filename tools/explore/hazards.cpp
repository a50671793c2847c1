#include "explore/hazards.h"

#include "explore/level.h"
#include "gameplay/health.h"
#include "gameplay/motion/motion2d.h"
#include "gameplay/respawn.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace pinion::explore {
namespace {

// In squares of the grid.
constexpr float kSquaresOfAFall = 2;
constexpr float kSquaresOfAnEscape = 6;
constexpr float kSquaresOfAMargin = 8;

constexpr float kSecondsOfFalling = 20;
constexpr float kSecondsOfBeingStuck = 3;

// Whether a stage has a node of this name, in this scene, of which something is true.
std::function<bool(Stage&)> AnyNodeNamed(Name name, Name scene, std::function<bool(World&, NodeId)> holds) {
    return [name, scene, holds = std::move(holds)](Stage& stage) {
        World& world = stage.GetWorld();
        return stage.Scene() == scene && std::ranges::any_of(world.Nodes(), [&](NodeId node) {
                   return world.Info(node).name == name && world.Active(node) && holds(world, node);
               });
    };
}

} // namespace

HazardWatch::Level& HazardWatch::LevelOf(const Situation& situation) {
    const auto [found, isNew] = levels_.try_emplace(situation.scene);
    Level& level = found->second;
    const bool hasPlayer = !situation.positions.empty();
    const bool inside = level.bounds && hasPlayer && level.bounds->Contains(situation.positions[0]);
    // A level may grow as it is played.
    if (isNew || (hasPlayer && !inside)) level.bounds = LevelBounds(world_);
    if (level.bounds && hasPlayer && suspects_.insert(situation.scene.Hash()).second)
        level.walledIn = IsWalledIn(world_, situation.positions[0], *level.bounds);
    return level;
}

bool HazardWatch::IsLost(const Level& level, NodeId node, bool isPlayer) const {
    if (!level.bounds) return false;
    const Vec2 position = world_.WorldPosition(node);
    const Vec2 down = DownFor(world_, node);
    if (down != Vec2{}) return DepthBelow(*level.bounds, position, down) > grid_ * kSquaresOfAFall;
    return isPlayer && level.walledIn && DistanceOutside(*level.bounds, position) > grid_ * kSquaresOfAnEscape;
}

bool HazardWatch::Locate(const Situation& situation, Arrival& arrival, std::vector<Vec2>& places) {
    const Level& level = LevelOf(situation);
    places = situation.positions;
    if (places.empty()) return true;
    if (!level.bounds || level.bounds->Contains(places[0])) arrival.lastInside = places[0];
    const float margin = grid_ * kSquaresOfAMargin;
    const Bounds inner = level.bounds.value_or(Bounds{}.Grown(margin * 4)).Grown(margin);
    for (Vec2& place : places) {
        const Vec2 edge = Min(Max(place, inner.min), inner.max);
        // Each doubling of the distance is as many places.
        const auto squeeze = [&](float past) {
            int exponent = 0;
            const float mantissa = std::frexp(1 + std::abs(past) / margin, &exponent);
            return Sign(past) * margin * (static_cast<float>(exponent) + mantissa * 2 - 2);
        };
        place = edge + Vec2{squeeze(place.x - edge.x), squeeze(place.y - edge.y)};
    }
    return situation.dead || !IsLost(level, situation.players[0], true);
}

bool HazardWatch::IsNewSuspect(NodeId node, Vec2 position, FindingKind kind) {
    const Vec2 region{std::floor(position.x / (grid_ * 3)), std::floor(position.y / (grid_ * 3))};
    const uint64_t who = JoinHashes(LastingIdOf(world_, node, stage_.Scene()), static_cast<uint64_t>(kind));
    return suspects_.insert(JoinHashes(who, std::bit_cast<uint64_t>(region))).second;
}

bool HazardWatch::Lasts(NodeId node, float seconds, bool struggling, FunctionRef<bool()> holds) {
    Stage::Moment before;
    stage_.Save(before);
    const uint32_t teleports = world_.Info(node).teleports;
    const auto inPlay = [&] {
        const Health* health = world_.Get<Health>(node);
        const Respawn* respawn = world_.Get<Respawn>(node);
        return world_.Active(node) && (struggling || world_.Info(node).teleports == teleports) && !world_.time.Paused &&
               !stage_.game.exitCode && stage_.game.SceneHasRun() && (health == nullptr || !health->Dead) &&
               (respawn == nullptr || !respawn->Waiting);
    };
    const std::vector<InputAction>& actions = stage_.game.project.project.actions;
    bool lasts = inPlay();
    for (int step = 0; lasts && step < world_.time.StepsIn(seconds); step++) {
        Controls controls{.pointer = before.held.pointer};
        for (size_t action = 0; action < actions.size() && struggling; action++) {
            if (actions[action].isAxis) controls.Set(action, (step / 20 >> action % 3) % 2 == 0 ? 1 : -1);
        }
        stage_.Step(controls);
        lasts = inPlay() && holds() && !stage_.AtGoal();
    }
    stage_.Load(before);
    return lasts;
}

std::optional<Finding> HazardWatch::InspectFall(NodeId node, bool isPlayer, const Level& level,
                                                const Arrival& arrival) {
    if (!level.bounds || !IsLost(level, node, isPlayer)) return std::nullopt;
    const Vec2 at = world_.WorldPosition(node);
    const Vec2 exit = isPlayer ? arrival.lastInside : Min(Max(at, level.bounds->min), level.bounds->max);
    if (!IsNewSuspect(node, isPlayer ? exit : Vec2{}, FindingKind::Fall)) return std::nullopt;
    const Vec2 down = DownFor(world_, node);
    const Level current{LevelBounds(world_), level.walledIn};
    float depth = 0;
    const auto staysLost = [&] {
        depth = Dot(world_.WorldPosition(node) - at, down);
        return IsLost(current, node, isPlayer);
    };
    if (!Lasts(node, down != Vec2{} ? kSecondsOfFalling : 3, false, staysLost)) return std::nullopt;
    if (down != Vec2{} && depth < grid_ * kSquaresOfAMargin) return std::nullopt;
    const std::string message = fmt::format("{} {} of {} near {:.1f} {:.1f}", world_.PathOf(node),
                                            down != Vec2{} ? "falls for ever out of the level"
                                                           : "gets out of the level through a gap in the walls",
                                            stage_.Scene().View(), exit.x, exit.y);
    const auto isThere = [at, reach = grid_](World& world, NodeId other) {
        return Length(world.WorldPosition(other) - at) < reach;
    };
    return Finding{FindingKind::Fall,
                   {Severity::Warning, {stage_.Scene()}, message},
                   stage_.Scene(),
                   exit,
                   arrival,
                   AnyNodeNamed(world_.Info(node).name, stage_.Scene(), isThere),
                   60,
                   world_.Info(node).name};
}

std::optional<Finding> HazardWatch::InspectStuck(NodeId node, bool isPlayer, const Arrival& arrival) {
    const NodeId solid = SolidAround(world_, node);
    const Vec2 at = world_.WorldPosition(node);
    if (!solid || !IsNewSuspect(node, at, FindingKind::Stuck)) return std::nullopt;
    const auto isThere = [at, reach = grid_](World& world, NodeId other) {
        return Length(world.WorldPosition(other) - at) < reach && static_cast<bool>(SolidAround(world, other));
    };
    if (!Lasts(node, kSecondsOfBeingStuck, isPlayer, [&] { return isThere(world_, node); })) return std::nullopt;
    const std::string message = fmt::format("{} is stuck in the solid {} of {} at {:.1f} {:.1f}", world_.PathOf(node),
                                            world_.PathOf(solid), stage_.Scene().View(), at.x, at.y);
    return Finding{FindingKind::Stuck,
                   {Severity::Warning, {stage_.Scene()}, message},
                   stage_.Scene(),
                   at,
                   arrival,
                   AnyNodeNamed(world_.Info(node).name, stage_.Scene(), isThere),
                   60,
                   world_.Info(node).name};
}

std::vector<Finding> HazardWatch::Inspect(const Situation& situation, const Arrival& arrival) {
    std::vector<Finding> findings;
    if (situation.paused) return findings;
    const Level& level = LevelOf(situation);
    std::vector<NodeId> characters = situation.players;
    for (const Motion2D& motion : world_.Each<Motion2D>()) {
        if (std::ranges::count(situation.players, motion.node) == 0) characters.push_back(motion.node);
    }
    for (const NodeId node : characters) {
        if (!IsFinite(world_.WorldPosition(node))) continue;
        const bool isPlayer = !situation.players.empty() && node == situation.players[0];
        std::optional<Finding> finding = InspectFall(node, isPlayer, level, arrival);
        if (!finding) finding = InspectStuck(node, isPlayer, arrival);
        if (finding) findings.push_back(std::move(*finding));
    }
    return findings;
}

} // namespace pinion::explore
