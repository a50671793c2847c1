#include "bindings/described_calls.h"

#include "bindings/parts.h"
#include "contracts/query_work.h"
#include "core/prefetch.h"
#include "world/node_fields.h"

namespace pinion::script {
namespace {

/// The engine object that a script's handle stands for, checked at each use.
template <Subject S> class Target {
public:
    Target(World& world, const Description& type, void* self) {
        const NodeHandle handle{reinterpret_cast<uintptr_t>(self)};
        if constexpr (S == Subject::Service) {
            object_ = world.ServiceOf(type);
        } else if constexpr (S == Subject::Node) {
            world.RequireAlive(fields_.node = handle.Node());
            object_ = &fields_;
        } else {
            if (!world.Alive(handle.Node()))
                Fail("the node of this {} has been destroyed; check Valid first", type.name);
            object_ = world.StoreOf(type).Find(handle.Node(), handle.Ordinal());
            if (object_ == nullptr) Fail("this {} has been removed from {}", type.name, world.PathOf(handle.Node()));
        }
    }
    void* Object() const { return object_; }

private:
    NodeFields fields_;
    void* object_;
};

Value ReadDescribed(const Native& native, Kind kind, const char*& arguments) {
    using detail::ReadArgument;
    switch (kind) {
    case Kind::Bool: return ReadArgument<uint8_t>(native, arguments) != 0;
    case Kind::Float: return ReadArgument<float>(native, arguments);
    case Kind::Vec2: return ReadArgument<const Vec2&>(native, arguments);
    case Kind::Color: return ReadArgument<const Color&>(native, arguments);
    case Kind::Node: return ReadArgument<NodeId>(native, arguments);
    case Kind::Name:
    case Kind::Text: return std::string_view(ReadArgument<const String&>(native, arguments));
    case Kind::Points: {
        const auto* points = ReadArgument<const Array*>(native, arguments);
        return std::span(static_cast<const Vec2*>(points->Cell(0)), points->Size());
    }
    default: return ReadArgument<int>(native, arguments);
    }
}

void WriteDescribed(const Native& native, const Value& value, void* result) {
    switch (value.Holds()) {
    case Kind::Void: return;
    case Kind::Bool: return Poke(result, value.As<bool>());
    case Kind::Float: return Poke(result, value.As<float>());
    case Kind::Vec2: return Poke(result, value.As<Vec2>());
    case Kind::Color: return Poke(result, value.As<Color>());
    case Kind::Node: return Poke(result, NodeHandle::Of(value.As<NodeId>()));
    case Kind::Text: return static_cast<void>(new (result) String(value.As<std::string_view>()));
    case Kind::Points: {
        static const Name kType("array<Vec2>");
        OwnedArray points = NewArray(native, kType);
        for (const Vec2& point : value.As<std::span<const Vec2>>()) points->Insert(points->Size(), &point);
        return Poke(result, points.release());
    }
    default: return Poke(result, value.As<int>());
    }
}

template <Subject S> void GetDescribed(const Native& native, void* self, const char* /*arguments*/, void* result) {
    const auto& field = native.Data<Field>();
    World& world = native.GetWorld();
    WriteDescribed(native, field.Get(world, Target<S>(world, *field.owner, self).Object()), result);
}

// Most reads are of a number that is simply stored, and need no Value in between.
template <Subject S, class T>
void GetStored(const Native& native, void* self, const char* /*arguments*/, void* result) {
    const auto& field = native.Data<Field>();
    const char* value =
        static_cast<const char*>(Target<S>(native.GetWorld(), *field.owner, self).Object()) + field.offset;
    Poke(result, Peek<T>(value));
    // Scripts run in the order in which components lie, so in a crowd the next ones will ask for the same field.
    if constexpr (S == Subject::Component) PrefetchBeyond(value, 2 * field.owner->size);
}

// Moving a node is the commonest thing that scripts do.
void GetNodePosition(const Native& native, void* self, const char* /*arguments*/, void* result) {
    const World& world = native.GetWorld();
    const NodeId node = NodeHandle{reinterpret_cast<uintptr_t>(self)}.Node();
    world.RequireAlive(node);
    Poke(result, world.Position(node));
}

template <Subject S> void SetDescribed(const Native& native, void* self, const char* arguments, void* /*result*/) {
    const auto& field = native.Data<Field>();
    World& world = native.GetWorld();
    const Target<S> target(world, *field.owner, self);
    world.SetField(field, target.Object(), ReadDescribed(native, field.type.kind, arguments));
    if (field.afterScriptSet != nullptr) field.afterScriptSet(world, target.Object());
}

[[gnu::noinline]] void SetWatchedPosition(World& world, NodeId node, Vec2 position) {
    world.SetPosition(node, position);
}

// Every other case is a tail call, so that the common one saves no registers.
void SetNodePosition(const Native& native, void* self, const char* arguments, void* result) {
    World& world = native.GetWorld();
    const NodeId node = NodeHandle{reinterpret_cast<uintptr_t>(self)}.Node();
    const auto position = Peek<Vec2>(Peek<const void*>(arguments));
    const bool plainlyValid =
        world.Alive(node) && std::abs(position.x) < kLargestNumber && std::abs(position.y) < kLargestNumber;
    if (!plainlyValid) return SetDescribed<Subject::Node>(native, self, arguments, result);
    world.Pose(node).watched ? SetWatchedPosition(world, node, position) : world.SetPosition(node, position);
}

bool IsPlainNumber(Kind kind) {
    return kind == Kind::Bool || kind == Kind::Int || kind == Kind::Float || kind == Kind::Vec2;
}

template <Subject S> Native::Function GetterFor(const Field& field) {
    if (field.get != nullptr) return GetDescribed<S>;
    switch (field.type.kind) {
    case Kind::Bool: return GetStored<S, bool>;
    case Kind::Int: return GetStored<S, int>;
    case Kind::Float: return GetStored<S, float>;
    case Kind::Vec2: return GetStored<S, Vec2>;
    default: return GetDescribed<S>;
    }
}

template <Subject S> void CallDescribed(const Native& native, void* self, const char* arguments, void* result) {
    const auto& method = native.Data<Method>();
    World& world = native.GetWorld();
    // Left as it is, since clearing it would take longer than most methods do.
    union Unfilled {
        Unfilled() {} // NOLINT(modernize-use-equals-default)
        std::array<Value, kMaxParameters> values;
    } unfilled;
    std::array<Value, kMaxParameters>& values = unfilled.values;
    for (size_t i = 0; i < method.parameters.size(); i++) {
        values[i] = ReadDescribed(native, method.parameters[i].type.kind, arguments);
        if (values[i].Holds() == Kind::Node && values[i].As<NodeId>() && !world.Alive(values[i].As<NodeId>())) {
            Fail("{}.{}: {} is a node that has been destroyed", method.owner->name, method.name,
                 method.parameters[i].name);
        }
    }
    method.Validate(values.data());
    if constexpr (S == Subject::Service) world.Resource<QueryWork>().units = 0;
    WriteDescribed(native, method.call(world, Target<S>(world, *method.owner, self).Object(), values.data()), result);
    // A service's method may search the scene or spawn, which costs far more than a loop's iteration.
    if constexpr (S == Subject::Service) native.program->Calls().Charge(8 + world.Resource<QueryWork>().units);
}

} // namespace

Native::Function GetterOf(Subject subject, const Field& field) {
    if (subject == Subject::Node) return field.name == "Position" ? GetNodePosition : GetterFor<Subject::Node>(field);
    return subject == Subject::Service ? GetterFor<Subject::Service>(field) : GetterFor<Subject::Component>(field);
}

Native::Function SetterOf(Subject subject, const Field& field) {
    if (subject == Subject::Node) return field.name == "Position" ? SetNodePosition : SetDescribed<Subject::Node>;
    return subject == Subject::Service ? SetDescribed<Subject::Service> : SetDescribed<Subject::Component>;
}

Intrinsic IntrinsicGetterOf(Subject subject, const Field& field) {
    if (subject == Subject::Node) {
        if (field.name == "Position") return Intrinsic::GetPosition;
        if (field.name == "Rotation") return Intrinsic::GetRotation;
        return field.name == "Scale" ? Intrinsic::GetScale : Intrinsic::None;
    }
    const bool fits = IsPlainNumber(field.type.kind) || field.type.kind == Kind::Enum || field.type.kind == Kind::Bits;
    return fits && field.get == nullptr ? Intrinsic::GetField : Intrinsic::None;
}

Intrinsic IntrinsicSetterOf(Subject subject, const Field& field) {
    if (subject == Subject::Node) return field.name == "Position" ? Intrinsic::SetPosition : Intrinsic::None;
    // What a service holds, such as the scale of time, is looked at between one call and the next.
    if (subject == Subject::Service) return Intrinsic::None;
    const bool hasHook = field.set != nullptr || field.afterScriptSet != nullptr || field.owner->onChanged != nullptr;
    return IsPlainNumber(field.type.kind) && !hasHook ? Intrinsic::SetField : Intrinsic::None;
}

Native::Function CallerOf(Subject subject) {
    if (subject == Subject::Node) return CallDescribed<Subject::Node>;
    return subject == Subject::Service ? CallDescribed<Subject::Service> : CallDescribed<Subject::Component>;
}

} // namespace pinion::script
