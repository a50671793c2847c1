#include "tactics/teams.h"

#include "contracts/query_work.h"
#include "reflect/describer.h"
#include "tactics/enemies.h"
#include "tactics/parts.h"
#include "world/world.h"

namespace pinion {
namespace {

ActiveComponents<Health> CountedHealths(World& world) {
    world.Resource<QueryWork>().units += static_cast<int64_t>(world.All<Health>().size() / 4);
    return world.Each<Health>();
}

} // namespace

int Teams::Count(World& world, int team) const {
    int count = 0;
    for (const Health& health : CountedHealths(world)) count += static_cast<int>(health.Team == team);
    return count;
}

int Teams::Living(World& world, int team) const {
    int count = 0;
    for (const Health& health : CountedHealths(world)) count += static_cast<int>(health.Team == team && !health.Dead);
    return count;
}

NodeId Teams::Member(World& world, int team, int index) const {
    int count = 0;
    for (const Health& health : CountedHealths(world)) {
        if (health.Team == team && count++ == index) return health.node;
    }
    Fail("teams.Member: team {} has no member {}; its Count is {}", team, index, count);
}

int Teams::Next(World& world, int team) const {
    int next = -1;
    for (const Health& health : CountedHealths(world)) {
        if (health.Team > std::max(team, -1) && (next < 0 || health.Team < next)) next = health.Team;
    }
    return next;
}

NodeId Teams::NearestEnemy(World& world, NodeId from, float range, bool needsSight) const {
    world.RequireAlive(from);
    if (!(range >= 0)) Fail("teams.NearestEnemy: range must be at least 0, not {}", range);
    return EnemyFinder(world, from, -1, needsSight, kAllLayers).Nearest(range);
}

bool Teams::CanSee(World& world, NodeId from, NodeId to) const {
    world.RequireAlive(from);
    world.RequireAlive(to);
    world.Resource<QueryWork>().units += Sight::kQueryWork;
    return Sight{BearerOf(world, from), BearerOf(world, to)}.IsClear(world, world.WorldPosition(from),
                                                                     world.WorldPosition(to));
}

void Teams::Describe(Describer<Teams>& d) {
    d.Named("teams", "Who is on which side: the enabled nodes with a Health, by its Team.");
    d.Method<&Teams::Count>("Count", "team", "How many members it has, living or dead.");
    d.Method<&Teams::Living>("Living", "team", "How many of its members are not dead.");
    d.Method<&Teams::Member>("Member", "team, index", "A member, from 0 to Count - 1, in scene and then spawn order.");
    d.Method<&Teams::Next>("Next", "team = -1", "The lowest team above this one that has members, or -1.");
    d.Method<&Teams::NearestEnemy>("NearestEnemy", "from, range = 1000000000, needsSight = false",
                                   "The nearest living member of another team, or null; negative teams are neutral.");
    d.Method<&Teams::CanSee>("CanSee", "from, to", "Whether no solid lies between two nodes, apart from characters.");
}

} // namespace pinion
