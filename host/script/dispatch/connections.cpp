#include "script/dispatch/connections.h"

#include "script/dispatch/tasks.h"
#include "script/reload/migrator.h"
#include "script/state/heap_reader.h"
#include "script/state/heap_writer.h"

#include <bit>

namespace pinion::script {
namespace {

constexpr size_t kMaxConnections = 1'000'000;

// The two fields of the prelude's __SignalBase.
void* SignalNumberOf(asIScriptObject* signal) { return signal->GetAddressOfProperty(0); }
void* SignalNodeOf(asIScriptObject* signal) { return signal->GetAddressOfProperty(1); }

} // namespace

SignalSource Connections::SourceOf(const EngineSignal& signal) const {
    const Description& type = *instances_.GetWorld().registry.All()[signal.type];
    if (!type.isService) instances_.GetWorld().RequireAlive(signal.node);
    return {signal.node, &type.signals[signal.signal]};
}

SignalSource Connections::SourceOf(asIScriptObject* scriptSignal) {
    if (Peek<uint32_t>(SignalNumberOf(scriptSignal)) == 0) Poke(SignalNumberOf(scriptSignal), nextScriptSignal_++);
    return {Peek<NodeHandle>(SignalNodeOf(scriptSignal)).Node(), nullptr, Peek<uint32_t>(SignalNumberOf(scriptSignal))};
}

void Connections::ForgetNumber(asIScriptObject* scriptSignal) { Poke(SignalNumberOf(scriptSignal), uint32_t{0}); }

uint32_t Connections::Connect(const EngineSignal& signal, const BoundName& handler, Array* values) {
    const SignalSource source = SourceOf(signal);
    return Add(source,
               dispatcher_.Resolve(handler, TypesOf(instances_.Code(), *source.engine).Span(), Fit::Handler, values),
               0);
}

uint32_t Connections::Connect(asIScriptObject* scriptSignal, const BoundName& handler, Array* values) {
    const SignalTypes types = TypesOf(instances_.Code(), instances_.Code().types.TypeOf(scriptSignal));
    return Add(SourceOf(scriptSignal), dispatcher_.Resolve(handler, types.Span(), Fit::Handler, values), 0);
}

uint32_t Connections::WakeOn(const SignalSource& source, uint32_t task, Owner owner) {
    return Add(source, {.owner = owner}, task);
}

uint32_t Connections::Add(const SignalSource& source, const Callback& callback, uint32_t task) {
    if (connections_.size() >= kMaxConnections) Fail("there cannot be more than {} connections", kMaxConnections);
    callback.Hold();
    connections_.push_back({nextId_, source, callback, task});
    if (connections_.size() > buckets_.size()) {
        Reindex();
    } else {
        Index(static_cast<uint32_t>(connections_.size() - 1));
    }
    return nextId_++;
}

Connections::Bucket& Connections::BucketOf(const SignalSource& source) {
    return buckets_[(source.scriptSignal != 0 ? ~source.scriptSignal : source.node.index) & (buckets_.size() - 1)];
}

void Connections::Index(uint32_t position) {
    Bucket& bucket = BucketOf(connections_[position].source);
    connections_[position].next = kEnd;
    (bucket.last == kEnd ? bucket.first : connections_[bucket.last].next) = position;
    bucket.last = position;
}

void Connections::Reindex() {
    connections_.reserve(64);
    buckets_.assign(std::bit_ceil(connections_.capacity()), {});
    for (uint32_t i = 0; i < connections_.size(); i++) Index(i);
}

const Connections::Connection* Connections::Find(uint32_t id) const {
    const auto found =
        std::lower_bound(connections_.begin(), connections_.end(), id,
                         [](const Connection& connection, uint32_t wanted) { return connection.id < wanted; });
    return found != connections_.end() && found->id == id ? &*found : nullptr;
}

bool Connections::IsLive(const Connection& connection) const {
    return !connection.ended && instances_.Exists(connection.callback.owner) &&
           (!connection.source.node || instances_.GetWorld().Alive(connection.source.node));
}

bool Connections::IsConnected(uint32_t id) const { return Find(id) != nullptr && IsLive(*Find(id)); }

void Connections::End(Connection& connection) {
    if (!std::exchange(connection.ended, true)) ended_++;
}

void Connections::Disconnect(uint32_t id) {
    if (const Connection* connection = Find(id)) End(const_cast<Connection&>(*connection));
}

// `visit` may connect more, which moves the list; those hear only later deliveries.
template <class Visit>
void Connections::ForEachListener(const SignalSource& source, const SignalKey* key, Visit visit) {
    const size_t end = connections_.size();
    for (uint32_t at = BucketOf(source).first; at < end; at = connections_[at].next) {
        Connection& connection = connections_[at];
        const bool matches = key != nullptr
                                 ? connection.source.node == source.node && connection.source.engine != nullptr &&
                                       connection.source.engine->key == key
                                 : connection.source.scriptSignal == source.scriptSignal;
        if (!matches || connection.ended) continue;
        if (connection.task != 0) {
            End(connection);
        } else if (!instances_.IsAwake(connection.callback.owner)) {
            continue;
        }
        visit(connection);
    }
}

std::array<Value, kMaxSignalArguments> Connections::ValuesOf(const SignalEvent& event) const {
    std::array<Value, kMaxSignalArguments> arguments = event.arguments;
    for (Value& argument : arguments) {
        const bool mayBeNull = event.signal->nodesAreOptional && argument.Holds() == Kind::Node;
        if (mayBeNull && !instances_.GetWorld().Alive(argument.As<NodeId>())) argument = NodeId{};
    }
    return arguments;
}

void Connections::Deliver(const SignalEvent& event) {
    stored.Deliver(event);
    ForEachListener({event.source}, event.signal, [&](const Connection& connection) {
        const std::array<Value, kMaxSignalArguments> arguments = ValuesOf(event);
        const ScriptArguments values(arguments);
        if (connection.task != 0) {
            return tasks_.Wake(connection.task, TypesOf(instances_.Code(), *connection.source.engine).Span(),
                               values.Addresses());
        }
        dispatcher_.Invoke(connection.callback, values.Addresses());
    });
}

void Connections::Emit(uint32_t scriptSignal, NodeId node, std::span<const Any> arguments) {
    SignalTypes types;
    std::array<const void*, kMaxForwardedArguments> addresses{};
    for (const Any& argument : arguments) {
        addresses[types.count] = argument.address;
        types.Add(argument.type.id);
    }
    stored.Emit(node, scriptSignal, types, std::span(addresses).first(types.count));
    ForEachListener({{}, nullptr, scriptSignal}, nullptr, [&](Connection& connection) {
        if (connection.task != 0) return tasks_.Wake(connection.task, types.Span(), addresses);
        // A reload cannot tell what a script's signal gives, so its handlers are matched here.
        if (connection.callback.function == nullptr &&
            !dispatcher_.FindFunction(connection.callback, types.Span(), Fit::Handler)) {
            return Drop(connection, "no longer takes what the signal gives");
        }
        // Handlers that emit to each other may multiply without one loop or call in between.
        instances_.Code().Calls().RequireBudget();
        dispatcher_.Invoke(connection.callback, std::span(addresses).first(types.count));
    });
}

void Connections::Drop(Connection& connection, std::string_view why) {
    dispatcher_.WarnAbout(connection.callback, fmt::format("{}, so its connection was dropped", why));
    End(connection);
}

void Connections::Sweep() {
    bool anyEnded = false;
    const Connection* live = nullptr;
    for (Connection& connection : connections_) {
        // A Ready makes its connections one after another, and they mostly stand or fall together.
        const bool asTheLast = live != nullptr && !connection.ended && connection.source.node == live->source.node &&
                               connection.callback.owner.node == live->callback.owner.node &&
                               connection.callback.owner.slot == live->callback.owner.slot;
        if (asTheLast) continue;
        live = IsLive(connection) ? &connection : nullptr;
        if (live != nullptr) continue;
        anyEnded = true;
        if (connection.task != 0 && !connection.ended) tasks_.Stop(connection.task);
        connection.callback.Drop();
        connection.ended = true;
    }
    ended_ = 0;
    if (!anyEnded) return;
    std::erase_if(connections_, [](const Connection& connection) { return connection.ended; });
    Reindex();
}

void Connections::SweepIfDue() {
    if (ended_ > 0) Sweep();
}

void Connections::Clear() {
    for (Connection& connection : connections_) connection.callback.Drop();
    connections_.clear();
    ended_ = 0;
    Reindex();
}

HeapRows Connections::Rows() {
    const auto write = [](HeapWriter& writer, const void* row) {
        const auto& connection = *static_cast<const Connection*>(row);
        if (writer.Hashing())
            writer.Label(connection.callback.owner.node, "connection", connection.callback.name.View());
        writer.Plain(
            std::array{connection.id, connection.source.scriptSignal, connection.task, connection.ended ? 1U : 0U});
        writer.Plain(connection.source.node);
        writer.Pointer(connection.source.engine,
                       connection.source.engine != nullptr ? connection.source.engine->key->name : "");
        writer.WriteCallback(connection.callback);
    };
    return {&pieces_, connections_.data(), connections_.size(), sizeof(Connection), write};
}

void Connections::Save(HeapWriter& writer) {
    writer.Label({}, "scripts", "connections");
    writer.Plain(nextId_);
    writer.Plain(nextScriptSignal_);
    writer.WriteRows(Rows());
}

void Connections::Load(HeapReader& reader) {
    for (Connection& connection : connections_) connection.callback.Drop();
    ended_ = 0;
    reader.Plain(nextId_);
    reader.Plain(nextScriptSignal_);
    connections_.resize(reader.Plain<uint64_t>());
    reader.ReadRows(Rows(), [&](size_t index) {
        Connection& connection = connections_[index];
        const auto numbers = reader.Plain<std::array<uint32_t, 4>>();
        connection = {.id = numbers[0], .source = {.scriptSignal = numbers[1]}, .task = numbers[2]};
        if (numbers[3] != 0) End(connection);
        reader.Plain(connection.source.node);
        reader.Plain(connection.source.engine);
        connection.callback = reader.ReadCallback();
    });
    Reindex();
}

void Connections::Migrate(Migrator& migrator) {
    for (Connection& connection : connections_) {
        const bool wasLive = IsLive(connection);
        if (connection.task != 0) continue;
        const bool exists = migrator.MoveCallback(connection.callback);
        if (!wasLive) {
            End(connection);
        } else if (!exists) {
            Drop(connection, "is gone");
        } else if (connection.source.engine != nullptr &&
                   !dispatcher_.FindFunction(connection.callback,
                                             TypesOf(instances_.Code(), *connection.source.engine).Span(),
                                             Fit::Handler)) {
            Drop(connection, "no longer takes what the signal gives");
        }
    }
}

} // namespace pinion::script
