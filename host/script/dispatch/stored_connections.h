#pragma once

#include "script/dispatch/dispatcher.h"
#include "script/program/signal_types.h"
#include "script/signal_connection.h"
#include "world/signals.h"

namespace pinion::script {

class Connections;

/// Serves the SignalConnection components. It keeps nothing and goes by their names at each signal, so whatever
/// restores, reloads or copies a component has done the same for its connection.
class StoredConnections {
public:
    StoredConnections(Instances& instances, Dispatcher& dispatcher, Connections& connections)
        : instances_(instances), dispatcher_(dispatcher), connections_(connections), world_(instances.GetWorld()) {}

    /// A script's signal is silent until it has a number. This gives one to those that the node's connections name.
    void Listen(NodeId node);
    /// Reports a signal or a method that is not there, or a pair that does not fit.
    void Check(const SignalConnection& connection, SourcePosition position, Diagnostics& diagnostics) const;
    /// Both, for all of them, once the code has changed.
    void FollowReload();

    void Deliver(const SignalEvent& event);
    void Emit(NodeId node, uint32_t scriptSignal, const SignalTypes& types, std::span<const void* const> arguments);

private:
    template <class Visit> void ForEachOn(NodeId node, Visit visit);
    /// Each is null unless the connection names a signal of that kind.
    const SignalInfo* ComponentSignal(const SignalConnection& connection) const;
    asIScriptObject* ScriptSignal(const SignalConnection& connection, const Script& script) const;
    SignalTypes CheckedSignal(const SignalConnection& connection) const;
    void CheckMethod(const SignalConnection& connection, const SignalTypes& types) const;
    void Call(const SignalConnection& connection, const SignalTypes& types, std::span<const void* const> arguments);

    Instances& instances_;
    Dispatcher& dispatcher_;
    Connections& connections_;
    World& world_;
};

} // namespace pinion::script
