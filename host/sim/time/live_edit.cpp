#include "sim/time/live_edit.h"

#include "reflect/describer.h"
#include "world/node_fields.h"
#include "world/world.h"

namespace pinion {

LiveEdit::LiveEdit(const World& world, NodeId node, uint32_t ordinal, const Value& value)
    : node_(node), ordinal_(ordinal), value_(value) {
    if (value.Holds() == Kind::Text) text_ = value.As<std::string_view>();
    if (value.Holds() == Kind::Points) {
        const auto points = value.As<std::span<const Vec2>>();
        points_.assign(points.begin(), points.end());
    }
    if (!node) return;
    world.RequireAlive(node);
    file_ = world.Info(node).file;
    key_ = world.Info(node).key;
}

LiveEdit::LiveEdit(const World& world, NodeId node, const Field& field, const Value& value, uint32_t ordinal)
    : LiveEdit(world, node, ordinal, value) {
    if (!field.owner->isService) world.RequireAlive(node);
    field_ = &field;
}

LiveEdit::LiveEdit(const World& world, NodeId node, script::FieldPath path, const Value& value, uint32_t ordinal)
    : LiveEdit(world, node, ordinal, value) {
    path_ = std::move(path);
}

Value LiveEdit::OwnedValue() const {
    if (value_.Holds() == Kind::Text) return text_;
    return value_.Holds() == Kind::Points ? Value(points_) : value_;
}

bool LiveEdit::NodeExists(const World& world) const {
    return !node_ || (world.Alive(node_) && world.Info(node_).file == file_ && world.Info(node_).key == key_);
}

bool LiveEdit::SetsSameField(const LiveEdit& other) const {
    return node_ == other.node_ && ordinal_ == other.ordinal_ && field_ == other.field_ && path_ == other.path_;
}

void LiveEdit::Apply(World& world) const {
    if (!NodeExists(world)) Fail("that node is gone");
    const auto component = [&](const Description& type) {
        void* found = world.StoreOf(type).Find(node_, ordinal_);
        if (found == nullptr) Fail("{} has no such {}", world.PathOf(node_), type.name);
        return found;
    };
    if (field_ == nullptr) {
        const auto* owner = node_ ? static_cast<const Script*>(component(DescriptionOf<Script>())) : nullptr;
        script::SetLiveField(world, owner, path_, OwnedValue());
    } else if (field_->owner == &DescriptionOf<NodeFields>()) {
        NodeFields fields{{node_}};
        const Vec2 before = world.WorldPosition(node_);
        world.SetField(*field_, &fields, OwnedValue());
        // A node that is put somewhere has not crossed what lay between.
        if (world.Alive(node_) && world.WorldPosition(node_) != before) world.MarkTeleported(node_);
    } else {
        const Description& type = *field_->owner;
        world.SetField(*field_, type.isService ? world.ServiceOf(type) : component(type), OwnedValue());
    }
    world.Settle();
}

} // namespace pinion
