#include "gameplay/areas/node_index.h"

#include "contracts/collider2d.h"
#include "core/reserve.h"
#include "world/world.h"

namespace pinion {
namespace {

Convex ConvexOfArea(const PlacedArea& area) {
    if (area.shape == AreaShape::Circle) return Convex::Circle(area.center, area.radius);
    if (Cross(area.halfX, area.halfY) != 0) return Convex::Box({area.halfX, area.halfY, area.center}, {}, {2, 2});
    const Vec2 half = area.halfX + area.halfY * (Dot(area.halfX, area.halfY) < 0 ? -1.F : 1.F);
    return half == Vec2{} ? Convex::Point(area.center) : Convex::Segment(area.center - half, area.center + half);
}

bool NodeTouchesArea(const World& world, NodeId node, const PlacedArea& area) {
    const Convex outline = ConvexOfArea(area);
    bool hasShapes = false;
    bool touches = false;
    EachColliderShape(world, node, [&](const Collider2D&, const Convex& shape) {
        hasShapes = true;
        touches = touches || Overlap(outline, shape);
    });
    return hasShapes ? touches : area.Contains(world.WorldPosition(node));
}

} // namespace

NodeIndex& NodeIndex::Begin(World& world, size_t capacity) {
    auto& index = world.Resource<NodeIndex>();
    index.nodes_.clear();
    ReserveAmply(index.nodes_, capacity);
    ReserveAmply(index.found_, capacity);
    index.grid_.Reset(capacity);
    return index;
}

void NodeIndex::AddBody(const World& world, NodeId node) {
    nodes_.push_back({node, world.Info(node).serial});
    grid_.Add(ColliderBounds(world, node).value_or(Bounds::Around(world.WorldPosition(node), {})));
}

void NodeIndex::AddPath(const World& world, NodeId node, std::optional<Vec2> from, Vec2 to) {
    nodes_.push_back({node, world.Info(node).serial, from});
    grid_.Add({Min(from.value_or(to), to), Max(from.value_or(to), to)});
}

std::span<const IndexedNode* const> NodeIndex::Near(const Bounds& box) {
    found_.clear();
    grid_.Query(box, [this](uint32_t number) { found_.push_back(&nodes_[number]); });
    std::ranges::sort(found_, {}, &IndexedNode::serial);
    return found_;
}

std::span<const IndexedNode* const> NodeIndex::Touching(const World& world, const PlacedArea& area) {
    Near(area.Box());
    std::erase_if(found_, [&](const IndexedNode* near) { return !NodeTouchesArea(world, near->node, area); });
    return found_;
}

} // namespace pinion
