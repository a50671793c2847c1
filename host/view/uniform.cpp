#include "view/uniform.h"

#include "reflect/describer.h"
#include "world/world.h"

namespace pinion {

Uniform& Uniform::On(World& world, NodeId node, std::string_view name) {
    if (name.empty()) Fail("a uniform needs a name");
    for (Uniform& uniform : world.GetAll<Uniform>(node)) {
        if (uniform.Name == name) return uniform;
    }
    return world.Add<Uniform>(node, {.Name = pinion::Name::MadeUp(name)});
}

void Uniform::Check(const World& world, SourcePosition position, Diagnostics& diagnostics) const {
    for (const Uniform& other : world.GetAll<Uniform>(node)) {
        if (&other == this || Name.Empty()) return;
        if (other.Name == Name) diagnostics.Error(position, fmt::format("the uniform '{}' is set twice", Name.View()));
    }
}

void Uniform::Describe(Describer<Uniform>& d) {
    d.Named("Uniform", "Gives a value to one uniform of the shader that its node is drawn with.");
    d.AllowSeveral();
    d.Authored("Name", &Uniform::Name, "As the shader spells it.");
    d.Authored("Value", &Uniform::Value, "For a float, an int or a bool.");
    d.Authored("Vector", &Uniform::Vector, "For a vec2.");
    d.Authored("Color", &Uniform::Color, "For a vec3 or a vec4.");
    d.Check<&Uniform::Check>();
}

} // namespace pinion
