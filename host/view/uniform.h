#pragma once

#include "reflect/registry.h"
#include "view/draw_list.h"

namespace pinion {

struct Uniform : Component {
    static void Describe(Describer<Uniform>& d);

    /// The node's uniform of this name, added if it has none.
    static Uniform& On(World& world, NodeId node, std::string_view name);
    void Check(const World& world, SourcePosition position, Diagnostics& diagnostics) const;
    void SetValues(std::string_view text);
    void SetNumbers(std::span<const float> numbers);
    /// Its numbers go into the list.
    UniformValue ValueIn(DrawList& list) const;

    static constexpr size_t kMaxNumbers = 4096;

    pinion::Name Name;
    float Value = 0;
    Vec2 Vector = {};
    pinion::Color Color = {};
    pinion::Name Texture = {};
    std::string Values = {};

private:
    void Added() { SetValues(Values); }
};

} // namespace pinion
