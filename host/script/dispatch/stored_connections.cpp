#include "script/dispatch/stored_connections.h"

#include "core/text.h"
#include "reflect/describer.h"
#include "script/dispatch/connections.h"

#include <algorithm>

#include <fmt/format.h>

namespace pinion::script {
namespace {

bool IsOrInherits(const ValueType& type, std::string_view name) {
    for (const asITypeInfo* info = type.info; info != nullptr; info = info->GetBaseType()) {
        if (EqualsIgnoreCase(info->GetName(), name)) return true;
    }
    return EqualsIgnoreCase(type.name.View(), name);
}

std::vector<std::string> SignalsOnNode(const Instances& instances, NodeId node) {
    const World& world = instances.GetWorld();
    std::vector<std::string> names;
    for (const Description* type : world.registry.Components()) {
        if (world.StoreOf(*type).Find(node) == nullptr) continue;
        for (const SignalInfo& signal : type->signals)
            names.push_back(fmt::format("{}.{}", type->name, signal.key->name));
    }
    for (const Script& script : world.GetAll<Script>(node)) {
        if (instances.ObjectOf(script) == nullptr) continue;
        for (const Member& member : instances[script.slot].type->members) {
            if (member.type->isSignal) names.push_back(fmt::format("{}.{}", script.Class.View(), member.name.View()));
        }
    }
    return names;
}

} // namespace

// By index and with a copy, since a handler can add components. The node may have died since it signalled.
template <class Visit> void StoredConnections::ForEachOn(NodeId node, Visit visit) {
    if (!node || world_.All<SignalConnection>().empty()) return;
    const ComponentStore& store = world_.StoreOf(DescriptionOf<SignalConnection>());
    const uint32_t end = store.Size();
    for (uint32_t i = store.First(node); i < end; i = store.Next(i)) {
        const SignalConnection connection = *static_cast<const SignalConnection*>(store.At(i));
        if (connection.node == node && connection.Enabled) visit(connection);
    }
}

const SignalInfo* StoredConnections::ComponentSignal(const SignalConnection& connection) const {
    const Description* type = world_.registry.FindComponent(connection.SignalOwner());
    if (type == nullptr) return nullptr;
    for (const SignalInfo& signal : type->signals) {
        if (EqualsIgnoreCase(signal.key->name, connection.SignalName())) return &signal;
    }
    return nullptr;
}

asIScriptObject* StoredConnections::ScriptSignal(const SignalConnection& connection, const Script& script) const {
    asIScriptObject* object = instances_.ObjectOf(script);
    if (object == nullptr || !IsOrInherits(*instances_[script.slot].type, connection.SignalOwner())) return nullptr;
    for (const Member& member : instances_[script.slot].type->members) {
        if (member.type->isSignal && member.name == connection.SignalName())
            return Peek<asIScriptObject*>(SlotOfMember(object, member));
    }
    return nullptr;
}

void StoredConnections::Listen(NodeId node) {
    ForEachOn(node, [&](const SignalConnection& connection) {
        for (const Script& script : world_.GetAll<Script>(node)) {
            if (asIScriptObject* signal = ScriptSignal(connection, script)) connections_.SourceOf(signal);
        }
    });
}

SignalTypes StoredConnections::CheckedSignal(const SignalConnection& connection) const {
    Program& program = instances_.Code();
    for (const Script& script : world_.GetAll<Script>(connection.node)) {
        if (asIScriptObject* signal = ScriptSignal(connection, script))
            return TypesOf(program, program.types.TypeOf(signal));
    }
    const SignalInfo* signal = ComponentSignal(connection);
    if (signal != nullptr &&
        world_.StoreOf(*world_.registry.FindComponent(connection.SignalOwner())).Find(connection.node) != nullptr)
        return TypesOf(program, *signal);
    const std::vector<std::string> names = SignalsOnNode(instances_, connection.node);
    Fail("{} has no signal '{}'; it has {}", world_.PathOf(connection.node), connection.Signal.View(),
         names.empty() ? "none" : fmt::format("{}", fmt::join(names, ", ")));
}

void StoredConnections::CheckMethod(const SignalConnection& connection, const SignalTypes& types) const {
    Program& program = instances_.Code();
    const std::string_view method = connection.Method.View();
    bool named = false;
    for (const Script& script : world_.GetAll<Script>(connection.Receiver())) {
        // Why it has no object has been reported.
        if (instances_.ObjectOf(script) == nullptr) return;
        const ValueType* type = instances_[script.slot].type;
        named = named || !program.functions.Named(type, connection.Method).empty();
        asIScriptFunction* function = program.functions.Find(type, connection.Method, types.Span(), true);
        if (function == nullptr) continue;
        if (program.waiting.Contains(function)) Fail("{0} waits; connect a method that calls Start({0})", method);
        return;
    }
    if (named) {
        std::vector<std::string> given;
        given.reserve(types.count);
        for (const int id : types.Span()) given.push_back(WrittenType(program, id));
        Fail("{} does not take what {} gives, which is ({})", method, connection.Signal.View(), fmt::join(given, ", "));
    }
    std::vector<std::string_view> known;
    for (const Script& script : world_.GetAll<Script>(connection.Receiver())) {
        for (const auto& overloads : instances_[script.slot].type->methods) known.push_back(overloads.first.View());
    }
    std::ranges::sort(known);
    Fail("no script of {} has a method '{}'{}", world_.PathOf(connection.Receiver()), method,
         DidYouMean(method, known));
}

void StoredConnections::Check(const SignalConnection& connection, SourcePosition position,
                              Diagnostics& diagnostics) const {
    try {
        if (connection.Signal.Empty() || connection.Method.Empty())
            Fail("a SignalConnection needs a Signal and a Method");
        const SignalTypes types = CheckedSignal(connection);
        // What lies outside a prefab is known only in a scene.
        if (world_.Alive(connection.Receiver())) CheckMethod(connection, types);
    } catch (const Error& error) {
        diagnostics.Error(position, error.what());
    }
}

void StoredConnections::FollowReload() {
    for (const SignalConnection& connection : world_.All<SignalConnection>()) {
        if (!world_.Alive(connection.node)) continue;
        Listen(connection.node);
        Diagnostics found;
        Check(connection, world_.Info(connection.node).source, found);
        // The scene may be about to be saved too, and the game plays on meanwhile.
        for (const Diagnostic& problem : found.All()) world_.diagnostics.Warning(problem.position, problem.message);
    }
}

void StoredConnections::Call(const SignalConnection& connection, const SignalTypes& types,
                             std::span<const void* const> arguments) {
    const NodeId receiver = connection.Receiver();
    const ComponentStore& store = world_.StoreOf(DescriptionOf<Script>());
    const uint32_t end = store.Size();
    for (uint32_t i = store.First(receiver); i < end && world_.Alive(receiver); i = store.Next(i)) {
        const auto& script = *static_cast<const Script*>(store.At(i));
        Callback callback{instances_.ObjectOf(script), nullptr, connection.Method, {receiver, script.slot}};
        if (callback.object == nullptr || !instances_.IsAwake(callback.owner) ||
            !dispatcher_.FindFunction(callback, types.Span(), Fit::Handler))
            continue;
        dispatcher_.Invoke(callback, arguments);
    }
}

void StoredConnections::Deliver(const SignalEvent& event) {
    ForEachOn(event.source, [&](const SignalConnection& connection) {
        if (!EqualsIgnoreCase(connection.SignalName(), event.signal->name)) return;
        const SignalInfo* signal = ComponentSignal(connection);
        if (signal == nullptr || signal->key != event.signal) return;
        const std::array<Value, kMaxSignalArguments> values = connections_.ValuesOf(event);
        Call(connection, TypesOf(instances_.Code(), *signal), ScriptArguments(values).Addresses());
    });
}

void StoredConnections::Emit(NodeId node, uint32_t scriptSignal, const SignalTypes& types,
                             std::span<const void* const> arguments) {
    ForEachOn(node, [&](const SignalConnection& connection) {
        bool named = false;
        for (const Script& script : world_.GetAll<Script>(node)) {
            asIScriptObject* signal = ScriptSignal(connection, script);
            named = named || (signal != nullptr && connections_.SourceOf(signal).scriptSignal == scriptSignal);
        }
        if (!named) return;
        instances_.Code().Calls().RequireBudget();
        Call(connection, types, arguments);
    });
}

} // namespace pinion::script
