// The methods of a node that its description cannot have, since they need the layers above `world`.
#include "bindings/parts.h"
#include "script/values/array.h"
#include "sim/game.h"
#include "sim/saves/duplicate.h"
#include "view/uniform.h"

namespace pinion::script {
namespace {

// Through the description, which refuses nonsense.
template <class V>
void SetUniformOf(const Native& native, NodeId node, const String& name, V Uniform::*part, const V& value) {
    World& world = native.GetWorld();
    world.RequireAlive(node);
    world.Set(Uniform::On(world, node, name), part, value);
}

template <size_t Parts>
void SetUniformArray(const Native& native, NodeId node, const String& name, const Array* values) {
    native.GetWorld().RequireAlive(node);
    Uniform::On(native.GetWorld(), node, name)
        .SetNumbers({static_cast<const float*>(values->Cell(0)), values->Size() * Parts});
}

template <size_t Parts> void BindUniformArray(Binder& b, const std::string& owner, std::string_view item) {
    b.Method(owner, fmt::format("void SetUniform(const string &in name, const array<{}> &in values) const", item),
             [](const Native& n, NodeId node, const String& name, const Array* values) {
                 SetUniformArray<Parts>(n, node, name, values);
             });
}

// A handle to a component has its node's id, so these serve for both.
void BindUniforms(Binder& b, const std::string& owner, bool hasFloat) {
    using Text = const String&;
    if (!hasFloat) {
        b.Doc("Sets a uniform of its shader by name. A number is for a float or an int, and a colour for a vec3 or a "
              "vec4. A path is for a sampler2D, and an array for an array or a matrix.");
        b.Method(owner, "void SetUniform(const string &in name, float value) const",
                 [](const Native& n, NodeId node, Text name, float value) {
                     SetUniformOf(n, node, name, &Uniform::Value, value);
                 });
    }
    b.Method(owner, "void SetUniform(const string &in name, bool value) const",
             [](const Native& n, NodeId node, Text name, bool value) {
                 SetUniformOf(n, node, name, &Uniform::Value, value ? 1.F : 0.F);
             });
    b.Method(owner, "void SetUniform(const string &in name, const Vec2 &in value) const",
             [](const Native& n, NodeId node, Text name, const Vec2& value) {
                 SetUniformOf(n, node, name, &Uniform::Vector, value);
             });
    b.Method(owner, "void SetUniform(const string &in name, const Color &in value) const",
             [](const Native& n, NodeId node, Text name, const Color& value) {
                 SetUniformOf(n, node, name, &Uniform::Color, value);
             });
    b.Method(owner, "void SetUniform(const string &in name, const string &in texture) const",
             [](const Native& n, NodeId node, Text name, Text texture) {
                 SetUniformOf(n, node, name, &Uniform::Texture, Name::MadeUp(texture));
             });
    BindUniformArray<1>(b, owner, "float");
    BindUniformArray<2>(b, owner, "Vec2");
    BindUniformArray<4>(b, owner, "Color");
}

} // namespace

void BindNodeExtras(Binder& b) {
    b.Doc(
        "Spawns a copy of it and of all under it, with their components and their scripts' fields, in the same place.");
    b.Method("Node", "Node@ Duplicate() const",
             [](const Native& n, NodeId node) { return Duplicate(GameOf(n.GetWorld()), node); });
    BindUniforms(b, "Node", false);
    BindUniforms(b, "Image", false);
    BindUniforms(b, "PostEffect", false);
    BindUniforms(b, "SpriteRenderer", true);
}

} // namespace pinion::script
