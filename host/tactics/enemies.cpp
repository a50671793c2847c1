#include "tactics/enemies.h"

#include "contracts/query_work.h"
#include "core/reserve.h"
#include "tactics/parts.h"
#include "world/world.h"

#include <algorithm>
#include <tuple>
#include <utility>

namespace pinion {
namespace {

struct EnemyCandidate {
    float distance = 0;
    uint64_t serial = 0;
    NodeId node;
};

struct EnemyCandidates {
    std::vector<EnemyCandidate> heap;
};

// The Healths, as runs of one team. A horde is one run, however large it is.
struct TeamRuns {
    struct Run {
        int team = 0;
        std::span<const Health> members;
    };

    std::vector<Run> runs;
    bool fixed = false;
    bool listed = false;
};

std::span<const TeamRuns::Run> RunsOfTeams(World& world) {
    auto& teams = world.Resource<TeamRuns>();
    if (std::exchange(teams.listed, teams.fixed)) return teams.runs;
    const std::span<const Health> all = world.All<Health>();
    teams.runs.clear();
    ReserveAmply(teams.runs, all.size());
    for (size_t first = 0, end = 0; first < all.size(); first = end) {
        while (end < all.size() && all[end].Team == all[first].Team) end++;
        teams.runs.push_back({all[first].Team, all.subspan(first, end - first)});
    }
    return teams.runs;
}

} // namespace

FixedTeams::FixedTeams(World& world) : world_(world) { world.Resource<TeamRuns>().fixed = true; }

FixedTeams::~FixedTeams() {
    auto& teams = world_.Resource<TeamRuns>();
    teams.fixed = teams.listed = false;
}

bool IsPresentAndAlive(const World& world, NodeId node) {
    const Health* health = world.Get<Health>(node);
    return world.Active(node) && (health == nullptr || !health->Dead);
}

EnemyFinder::EnemyFinder(World& world, NodeId seeker, int team, bool needsSight, uint32_t sightMask)
    : world_(world), eye_(world.WorldPosition(seeker)), bearer_(BearerOf(world, seeker)),
      allegiance_(Allegiance::Of(world, seeker, team)), needsSight_(needsSight), sightMask_(sightMask) {}

bool EnemyFinder::IsEnemy(NodeId node) const {
    const Health* health = world_.Get<Health>(node);
    return health != nullptr && world_.Active(node) && IsHostile(*health);
}

float EnemyFinder::DistanceTo(NodeId node) const { return Length(world_.WorldPosition(node) - eye_); }

bool EnemyFinder::Sees(NodeId node) const {
    world_.Resource<QueryWork>().units += Sight::kQueryWork;
    return Sight{bearer_, node, sightMask_}.IsClear(world_, eye_, world_.WorldPosition(node));
}

NodeId EnemyFinder::Nearest(float range) const {
    std::vector<EnemyCandidate>& heap = world_.Resource<EnemyCandidates>().heap;
    heap.clear();
    world_.Resource<QueryWork>().units += static_cast<int64_t>(world_.All<Health>().size());
    ReserveAmply(heap, world_.All<Health>().size());
    for (const TeamRuns::Run& run : RunsOfTeams(world_)) {
        if (run.team < 0 || run.team == allegiance_.spared) continue;
        for (const Health& health : run.members) {
            if (!world_.Active(health.node) || !IsHostile(health)) continue;
            const float distance = DistanceTo(health.node);
            if (distance <= range) heap.push_back({distance, world_.Info(health.node).serial, health.node});
        }
    }
    // Rays cost most, so the nearest are tried first.
    const auto further = [](const EnemyCandidate& a, const EnemyCandidate& b) {
        return std::tie(a.distance, a.serial) > std::tie(b.distance, b.serial);
    };
    for (std::ranges::make_heap(heap, further); !heap.empty(); heap.pop_back()) {
        if (!needsSight_ || Sees(heap.front().node)) return heap.front().node;
        std::ranges::pop_heap(heap, further);
    }
    return {};
}

} // namespace pinion
