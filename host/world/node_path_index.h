#pragma once

#include "world/world.h"

namespace pinion {

/// World::Find walks the siblings, so a scene in which each node looks for another would take quadratic time to start.
/// While one of these lives, FindNode gives the same answers from sorted names, once walking has proved slow.
class NodeIndexScope {
public:
    explicit NodeIndexScope(World& world);
    ~NodeIndexScope();
    NodeIndexScope(const NodeIndexScope&) = delete;
    NodeIndexScope& operator=(const NodeIndexScope&) = delete;

private:
    World& world_;
};

NodeId FindNode(const World& world, NodeId from, std::string_view path);
/// To be called when a node is renamed or given another parent.
void ForgetNodeIndex(const World& world);

} // namespace pinion
