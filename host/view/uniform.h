#pragma once

#include "reflect/registry.h"

namespace pinion {

struct Uniform : Component {
    static void Describe(Describer<Uniform>& d);

    /// The node's uniform of this name, added if it has none.
    static Uniform& On(World& world, NodeId node, std::string_view name);
    void Check(const World& world, SourcePosition position, Diagnostics& diagnostics) const;

    pinion::Name Name;
    float Value = 0;
    Vec2 Vector;
    pinion::Color Color;
};

} // namespace pinion
