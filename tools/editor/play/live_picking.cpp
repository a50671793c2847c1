#include "editor/play/live_picking.h"

#include "editor/scene/node_shapes.h"
#include "world/world.h"

namespace pinion::editor {

NodeId PickLiveNode(World& world, DrawList& list, TextureSizes& textures, Vec2 pixel, NodeId selected) {
    const Vec2 point = list.center + (list.viewport.ToScreen(pixel) - list.viewport.size / 2) / list.pixelsPerMetre;
    const float slack = 2 / (list.pixelsPerMetre * list.viewport.scale);
    std::vector<std::pair<float, NodeId>> hits;
    DrawContext context(world, list, &textures);
    EachNodeShape(context, [&](const NodeShape& shape) {
        const Vec2 size = shape.Box().Size();
        if (world.Active(shape.component->node) && shape.Contains(point, slack))
            hits.emplace_back(size.x * size.y, shape.component->node);
    });
    // Of equal ones, the later is drawn on top.
    std::ranges::reverse(hits);
    std::ranges::stable_sort(hits, {}, &std::pair<float, NodeId>::first);
    std::vector<NodeId> nodes;
    for (const auto& [area, node] : hits) {
        if (std::ranges::find(nodes, node) == nodes.end()) nodes.push_back(node);
    }
    const auto last = std::ranges::find(nodes, selected);
    return nodes.empty() ? NodeId{} : last == nodes.end() || last + 1 == nodes.end() ? nodes.front() : last[1];
}

} // namespace pinion::editor
