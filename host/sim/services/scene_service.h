#pragma once

#include "reflect/registry.h"

namespace pinion {

/// The `scene` service.
struct SceneService {
    static void Describe(Describer<SceneService>& d);

    NodeId Find(const World& world, std::string_view path) const;
    NodeId Spawn(World& world, std::string_view prefab, Vec2 position, NodeId parent) const;
    NodeId CreateNode(World& world, std::string_view name, NodeId parent) const;
    void Load(World& world, std::string_view file, bool fresh);

    Name File;
    Name next;
    bool nextIsFresh = false;
};

} // namespace pinion
