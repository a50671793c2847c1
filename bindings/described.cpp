// Binds Node, every component and every service from its Description.
#include "bindings/parts.h"
#include "contracts/query_work.h"
#include "reflect/describer.h"
#include "world/node_fields.h"

namespace pinion::script {
namespace {

enum class Subject { Node, Component, Service };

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
    Poke(result,
         Peek<T>(static_cast<const char*>(Target<S>(native.GetWorld(), *field.owner, self).Object()) + field.offset));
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
    world.SetField(field, Target<S>(world, *field.owner, self).Object(),
                   ReadDescribed(native, field.type.kind, arguments));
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

template <Subject S> Native::Function GetterOf(const Field& field) {
    if (S == Subject::Node && field.name == "Position") return GetNodePosition;
    if (field.get != nullptr) return GetDescribed<S>;
    switch (field.type.kind) {
    case Kind::Bool: return GetStored<S, bool>;
    case Kind::Int: return GetStored<S, int>;
    case Kind::Float: return GetStored<S, float>;
    case Kind::Vec2: return GetStored<S, Vec2>;
    default: return GetDescribed<S>;
    }
}

template <Subject S> Native::Function SetterOf(const Field& field) {
    return S == Subject::Node && field.name == "Position" ? SetNodePosition : SetDescribed<S>;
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

// Points are given as a copy, so changing one in place must not compile.
std::string ResultText(Type type) {
    return type.kind == Kind::Points ? "const array<Vec2>@" : std::string(TypeName(type));
}

// By value, a string or a Vec2 would be copied to the heap for each call.
std::string ParameterText(Type type) {
    if (type.kind == Kind::Points) return "const array<Vec2> &in";
    const bool isObject =
        type.kind == Kind::Vec2 || type.kind == Kind::Color || type.kind == Kind::Name || type.kind == Kind::Text;
    return isObject ? fmt::format("const {} &in", TypeName(type)) : std::string(TypeName(type));
}

// A method's default is compiled outside the engine's namespace.
std::string DefaultText(const Parameter& parameter) {
    const bool isEnum = parameter.type.kind == Kind::Enum && !parameter.defaultValue.empty();
    return fmt::format("{}{}", isEnum ? "gameplay::" : "", parameter.defaultValue);
}

std::string Declaration(const Method& method) {
    std::string parameters;
    for (const Parameter& parameter : method.parameters) {
        parameters += fmt::format("{}{} {}{}{}", parameters.empty() ? "" : ", ", ParameterText(parameter.type),
                                  parameter.name, parameter.defaultValue.empty() ? "" : " = ", DefaultText(parameter));
    }
    return fmt::format("{} {}({}) const", ResultText(method.result), method.name, parameters);
}

void BindEnumsOf(Binder& b, const Description& type) {
    const auto bind = [&](Type used) {
        if (used.kind == Kind::Enum) b.Enum(std::string(used.enumInfo->name), used.enumInfo->values);
    };
    for (const Field& field : type.fields) {
        if (field.access != Access::Hidden) bind(field.type);
    }
    for (const Method& method : type.methods) {
        bind(method.result);
        for (const Parameter& parameter : method.parameters) bind(parameter.type);
    }
    for (const SignalInfo& signal : type.signals) {
        for (const Parameter& parameter : signal.parameters) bind(parameter.type);
    }
}

// Everything is `const`, because a handle's constness says nothing of the world that it leads to.
template <Subject S>
void BindMembers(Binder& b, const std::string& name, const Description& type, size_t registryIndex) {
    BindEnumsOf(b, type);
    for (const Field& field : type.fields) {
        if (field.access == Access::Hidden) continue;
        b.Doc(field.doc);
        b.RawMethod(name, fmt::format("{} get_{}() const property", ResultText(field.type), field.name),
                    GetterOf<S>(field), &field);
        if (!field.IsWritable()) continue;
        b.RawMethod(name, fmt::format("void set_{}({}) const property", field.name, ParameterText(field.type)),
                    SetterOf<S>(field), &field);
    }
    for (const Method& method : type.methods) {
        b.Doc(method.doc);
        b.RawMethod(name, Declaration(method), CallDescribed<S>, &method);
    }
    for (size_t i = 0; i < type.signals.size(); i++) {
        const SignalInfo& signal = type.signals[i];
        const std::string signalType = BindSignalType(b, signal.parameters);
        b.Doc(signal.doc);
        b.Method(
            name, fmt::format("{} get_{}() const property", signalType, signal.key->name),
            [](const Native& n, NodeId node) {
                const auto place = reinterpret_cast<uintptr_t>(n.data);
                return EngineSignal{S == Subject::Service ? NodeId{} : node, static_cast<uint16_t>(place >> 16U),
                                    static_cast<uint16_t>(place)};
            },
            reinterpret_cast<const void*>(registryIndex << 16U | i));
    }
}

NodeHandle FindComponent(const World& world, const Description& type, NodeId node, int ordinal) {
    const bool found =
        ordinal >= 0 && world.Alive(node) && world.StoreOf(type).Find(node, static_cast<uint32_t>(ordinal)) != nullptr;
    return found ? NodeHandle::Of(node, static_cast<uint32_t>(ordinal)) : NodeHandle{};
}

void BindComponentHandle(Binder& b, const std::string& name, const Description& type) {
    b.Doc("The node that it is on.");
    b.Method(name, "Node@ get_node() const property", [](NodeId node) { return node; });
    b.Doc("False once it or its node is gone.");
    b.Method(
        name, "bool get_Valid() const property",
        [](const Native& n, NodeHandle self) {
            return FindComponent(n.GetWorld(), n.Data<Description>(), self.Node(), static_cast<int>(self.Ordinal()))
                       .bits != 0;
        },
        &type);
    b.Method(
        "Node", fmt::format("{0}@ __Get_{0}(int ordinal = 0) const", name),
        [](const Native& n, NodeId node, int ordinal) {
            n.GetWorld().RequireAlive(node);
            return FindComponent(n.GetWorld(), n.Data<Description>(), node, ordinal);
        },
        &type);
    b.Method(
        "Node", fmt::format("{0}@ __Add_{0}() const", name),
        [](const Native& n, NodeId node) {
            World& world = n.GetWorld();
            const auto& added = n.Data<Description>();
            int ordinal = 0;
            while (FindComponent(world, added, node, ordinal).bits != 0) ordinal++;
            // One that is there already, perhaps because another brought it along, is the one that was asked for.
            if (ordinal > 0 && !added.multiple) return NodeHandle::Of(node);
            world.Add(node, added);
            const NodeHandle handle = NodeHandle::Of(node, static_cast<uint32_t>(ordinal));
            n.Host().CheckLater(added, handle);
            return handle;
        },
        &type);
}

} // namespace

std::string ServiceTypeName(std::string_view service) {
    return fmt::format("{}{}Service", static_cast<char>(service[0] - 'a' + 'A'), service.substr(1));
}

void BindDescribed(Binder& b) {
    b.Doc(DescriptionOf<NodeFields>().doc);
    b.HandleType("Node");
    b.Method("Node", "bool opEquals(const Node@) const", [](NodeId node, NodeId other) { return node == other; });
    b.Doc("False for good once it is destroyed. Any other use of it is then an error.");
    b.Method("Node", "bool get_Valid() const property",
             [](const Native& n, NodeId node) { return n.GetWorld().Alive(node); });
    BindMembers<Subject::Node>(b, "Node", DescriptionOf<NodeFields>(), 0);
    const std::vector<const Description*>& types = b.GetProgram().Types().All();
    for (size_t i = 0; i < types.size(); i++) {
        const Description& type = *types[i];
        const std::string name = type.isService ? ServiceTypeName(type.name) : std::string(type.name);
        if (type.isService) {
            if (type.methods.empty() && type.FieldNames(Access::ReadOnly).empty()) continue;
            // Descriptions of one name add up to one global, so a higher layer can add to `input`.
            if (b.GetProgram().Engine().GetTypeInfoByName(name.c_str()) == nullptr) {
                b.Doc(type.doc);
                b.Singleton(name, std::string(type.name));
            }
            BindMembers<Subject::Service>(b, name, type, i);
        } else if (type.name != "Script") {
            b.Doc(type.doc);
            b.HandleType(name);
            BindComponentHandle(b, name, type);
            BindMembers<Subject::Component>(b, name, type, i);
        }
    }
}

} // namespace pinion::script
