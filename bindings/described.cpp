// Binds Node, every component and every service from its Description.
#include "bindings/described_calls.h"
#include "bindings/parts.h"
#include "contracts/restored_parts.h"
#include "reflect/describer.h"
#include "world/node_fields.h"

namespace pinion::script {
namespace {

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
        b.As(IntrinsicGetterOf(S, field))
            .RawMethod(name, fmt::format("{} get_{}() const property", ResultText(field.type), field.name),
                       GetterOf(S, field), &field);
        if (!field.IsWritable()) continue;
        b.As(IntrinsicSetterOf(S, field))
            .RawMethod(name, fmt::format("void set_{}({}) const property", field.name, ParameterText(field.type)),
                       SetterOf(S, field), &field);
    }
    for (const Method& method : type.methods) {
        b.Doc(method.doc);
        b.RawMethod(name, Declaration(method), CallerOf(S), &method);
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
    b.As(Intrinsic::IsComponentValid)
        .Method(
            name, "bool get_Valid() const property",
            [](const Native& n, NodeHandle self) {
                return FindComponent(n.GetWorld(), n.Data<Description>(), self.Node(), static_cast<int>(self.Ordinal()))
                           .bits != 0;
            },
            &type);
    b.As(Intrinsic::GetComponent)
        .Method(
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
            if (ordinal > 0 && !added.allowsSeveral) return NodeHandle::Of(node);
            RestoredParts* restored = world.Provider<RestoredParts>();
            if (const int own = restored != nullptr ? restored->ClaimPart(node, added, {}) : -1; own >= 0)
                return NodeHandle::Of(node, static_cast<uint32_t>(own));
            world.Add(node, added);
            const NodeHandle handle = NodeHandle::Of(node, static_cast<uint32_t>(ordinal));
            RuntimeOf(n).lifecycle.CheckLater(added, handle);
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
    b.As(Intrinsic::IsNodeValid).Method("Node", "bool get_Valid() const property", [](const Native& n, NodeId node) {
        return n.GetWorld().Alive(node);
    });
    BindMembers<Subject::Node>(b, "Node", DescriptionOf<NodeFields>(), 0);
    const std::vector<const Description*>& types = b.GetProgram().Descriptions().All();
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
