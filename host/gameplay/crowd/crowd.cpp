#include "gameplay/crowd/crowd.h"

#include "contracts/query_work.h"
#include "core/reserve.h"
#include "gameplay/crowd/crowd_index.h"
#include "reflect/describer.h"
#include "world/world.h"

#include <algorithm>
#include <tuple>

namespace pinion {
namespace {

struct CrowdFinding {
    float distanceSquared = 0;
    uint64_t serial = 0;
    NodeId node;

    bool operator<(const CrowdFinding& other) const {
        return std::tie(distanceSquared, serial) < std::tie(other.distanceSquared, other.serial);
    }
};

struct CrowdFindings {
    std::vector<CrowdFinding> all;
    std::vector<NodeId> nodes;
};

void RequireCircle(std::string_view method, std::string_view radiusName, Vec2 center, float radius) {
    if (!(std::abs(center.x) <= kLargestNumber && std::abs(center.y) <= kLargestNumber))
        Fail("crowd.{}: center must be finite and at most {}, not {} {}", method, kLargestNumber, center.x, center.y);
    if (!(radius >= 0)) Fail("crowd.{}: {} must be at least 0, not {}", method, radiusName, radius);
}

// In no fixed order.
std::vector<CrowdFinding>& FindInCrowd(World& world, Vec2 center, float radius, uint32_t mask, NodeId ignore) {
    const size_t members = world.All<Separation2D>().size();
    std::vector<CrowdFinding>& found = world.Resource<CrowdFindings>().all;
    found.clear();
    ReserveAmply(found, members);
    radius = std::min(radius, 4 * kLargestNumber);
    int64_t seen = 0;
    CrowdIndex::Of(world).Each(world, Box4::Of({center, center}).Grown(radius), [&](const CrowdIndex::Member& member) {
        seen++;
        const float distanceSquared = LengthSquared(member.circle.center - center);
        if (distanceSquared <= radius * radius && (member.layer & mask) != 0 && member.node != ignore)
            found.push_back({distanceSquared, member.serial, member.node});
    });
    // The empty cells count too. Nothing here may depend on the state of the cache.
    world.Resource<QueryWork>().units +=
        seen + static_cast<int64_t>(std::min(radius * radius, static_cast<float>(members) / 4));
    return found;
}

} // namespace

std::span<const NodeId> CrowdQueries::Near(World& world, Vec2 center, float radius, uint32_t mask, NodeId ignore,
                                           int most) {
    RequireCircle("Near", "radius", center, radius);
    if (most < 0) Fail("crowd.Near: most must be at least 0, not {}", most);
    std::vector<CrowdFinding>& found = FindInCrowd(world, center, radius, mask, ignore);
    std::sort(found.begin(), found.end());
    std::vector<NodeId>& nodes = world.Resource<CrowdFindings>().nodes;
    nodes.clear();
    nodes.reserve(found.capacity());
    for (size_t i = 0; i < std::min(found.size(), static_cast<size_t>(most)); i++) nodes.push_back(found[i].node);
    return nodes;
}

int CrowdQueries::Count(World& world, Vec2 center, float radius, uint32_t mask, NodeId ignore) const {
    RequireCircle("Count", "radius", center, radius);
    return static_cast<int>(FindInCrowd(world, center, radius, mask, ignore).size());
}

NodeId CrowdQueries::Nearest(World& world, Vec2 center, float range, uint32_t mask, NodeId ignore) const {
    RequireCircle("Nearest", "range", center, range);
    // Past this, one look at them all costs less than more circles.
    const float widest = 4 * std::sqrt(static_cast<float>(world.All<Separation2D>().size()));
    for (float radius = std::min(range, 1.F);; radius = radius > widest ? range : std::min(range, radius * 2)) {
        const std::vector<CrowdFinding>& found = FindInCrowd(world, center, radius, mask, ignore);
        if (!found.empty()) return std::min_element(found.begin(), found.end())->node;
        if (radius == range) return {};
    }
}

void CrowdQueries::Describe(Describer<CrowdQueries>& d) {
    d.Named("crowd",
            "Finds the enabled nodes with a Separation2D, by the centres of their circles. Each call looks at the "
            "layers in `mask`, and leaves out the node `ignore`.");
    d.Method<&CrowdQueries::Count>("Count", "center, radius, mask = 0xFFFFFFFF, ignore = null",
                                   "How many are within the radius.");
    d.Method<&CrowdQueries::Nearest>("Nearest", "center, range = 1000000000, mask = 0xFFFFFFFF, ignore = null",
                                     "The nearest within the range, or null.");
}

} // namespace pinion
